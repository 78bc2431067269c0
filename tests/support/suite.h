#pragma once

#include "model/base/result.h"

#include <QTest>

namespace tw::test {

using SuiteFactory = QObject *(*)();
bool registerSuite(const char *file, SuiteFactory factory);

/// For `REQUIRE`: the error's text, or nothing.
template<typename T>
QString failureOf(const Result<T> &result)
{
    return result ? QString() : "failed: " + result.error().text();
}

} // namespace tw::test

/// Makes a QtTest class the suite of its file. tests/io/png_test.cpp runs as `core_tests io/png`.
// NOLINTBEGIN(bugprone-macro-parentheses): it names a type
#define TILEWRIGHT_TEST(Suite)                                                                     \
    static const bool is##Suite##Registered =                                                      \
        tw::test::registerSuite(__FILE__, []() -> QObject * { return new Suite; });

// NOLINTEND(bugprone-macro-parentheses)

/// Fails the test with the error of a `Result` that has one.
#define REQUIRE(result) QCOMPARE(tw::test::failureOf(result), QString())
