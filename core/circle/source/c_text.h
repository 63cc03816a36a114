#pragma once

#include "core/text/bytes.h"
#include "core/text/result.h"

#include <QHash>
#include <QMap>

#include <functional>
#include <span>

namespace wj::circle {

/// What C or C++ files declare, found by reading them as text: whole-number constants, and the arrays of
/// strings and the functions that were asked for. It obeys comments and `#if`, and passes over whatever it
/// does not understand. The first declaration of a name counts.
class CText
{
public:
    using Token = QByteArrayView;
    using Tokens = std::span<const Token>;
    /// Is given the name in each `#include "..."`, and may read that file.
    using Includer = std::function<void(const QString &name)>;

    struct Constant
    {
        QByteArrayView name;
        qint64 value = 0;
        QString file;
    };
    /// What stands between the braces of an array or a function.
    struct Body
    {
        QList<Token> tokens;
        QString file;
    };

    explicit CText(const QByteArrayList &wanted);
    void read(const QString &file, const QByteArray &bytes, const Includer &include = {});

    /// Macros, enumerators and `const` numbers, in the order written.
    QList<Constant> constants(QByteArrayView prefix) const;
    /// Empty if there is none.
    Body body(const QByteArray &name) const { return m_bodies.value(name); }
    /// The first string of each element of an array, by its index.
    QMap<qint64, QString> stringsIn(Tokens array) const;
    std::optional<qint64> valueOf(Tokens expression) const;

    /// Cuts at the commas outside any brackets, up to a bracket that closes an earlier one.
    static QList<Tokens> listIn(Tokens tokens);
    /// The first run of string literals, without colour codes.
    static std::optional<QString> stringIn(Tokens tokens);

private:
    struct Macro
    {
        QList<Token> body;
        std::optional<QList<Token>> parameters;
        std::optional<qint64> value; ///< an enumerator's
        QString file;
    };
    class Evaluator;

    void define(Token name, const Macro &macro);
    void obey(Tokens directive, const QString &file, const Includer &include);
    bool holds(Tokens directive) const;
    void readEnumerators(Tokens rest, const QString &file);
    void readDeclarations(Tokens tokens, const QString &file);

    QByteArrayList m_files; ///< which the tokens point into
    QHash<Token, Macro> m_macros;
    QList<Token> m_order;
    QHash<QByteArray, Body> m_bodies;
};

} // namespace wj::circle
