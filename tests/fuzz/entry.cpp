#include "tests/fuzz/targets.h"

#include <QtEnvironmentVariables>

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    static const QByteArray target = qgetenv("WORLDJAR_FUZZ");
    wj::test::fuzz(target, QByteArray(reinterpret_cast<const char *>(data), qsizetype(size)));
    return 0;
}
