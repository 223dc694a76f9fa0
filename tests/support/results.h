#pragma once

#include "media/files/result.h"

namespace latchkey::test {

/// Why \a result failed, or nothing.
template <typename T>
QString causeOf(const Result<T> &result)
{
    return result ? QString() : result.error();
}

} // namespace latchkey::test

/// Verifies that a Result has failed, and that its message holds \a words.
#define VERIFY_FAILS(result, words)                                                                          \
    do {                                                                                                     \
        const QString cause = latchkey::test::causeOf(result);                                               \
        QVERIFY2(!cause.isEmpty(), "It did not fail.");                                                      \
        QVERIFY2(cause.contains(words), qPrintable(cause));                                                  \
    } while (false)

#define VERIFY_SUCCEEDS(result) QCOMPARE(latchkey::test::causeOf(result), QString())
