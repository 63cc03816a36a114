#pragma once

#include <QTest>

#include <memory>

namespace wj::test {

template <typename Suite>
std::unique_ptr<QObject> makeSuite()
{
    return std::make_unique<Suite>();
}
bool addSuite(const char *file, std::unique_ptr<QObject> (*make)()) noexcept;

/// Seeded tests take a sample of their rounds under the sanitizers, where a round costs many times as much.
inline bool takesFewerRounds()
{
    return qEnvironmentVariableIsSet("WORLDJAR_FEWER_ROUNDS");
}

/// Runs the suite named by the first argument, or all of them. Later arguments go to Qt Test.
int runSuites(QStringList arguments);

} // namespace wj::test

/// Makes a test class the suite that is named after its file.
#define WORLDJAR_SUITE(Class)                                                                                \
    [[maybe_unused]] static const bool added##Class =                                                        \
        wj::test::addSuite(__FILE__, wj::test::makeSuite<Class>);

/// Skips a test that needs the real files when they are not at hand.
#define NEEDS_CORPUS()                                                                                       \
    if (qEnvironmentVariableIsEmpty("WORLDJAR_CORPUS"))                                                      \
    QSKIP("WORLDJAR_CORPUS is not set")

/// Skips a test that needs a game's own server, which this variable names, when none is at hand.
#define NEEDS_SERVER(variable)                                                                               \
    if (qEnvironmentVariableIsEmpty(variable))                                                               \
    QSKIP(variable " is not set")
