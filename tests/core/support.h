// What the tests of core share: libraries from a few lines of YAML, and short ways to roll on them.
#pragma once

#include "core/generators/generate.h"
#include "core/generators/odds.h"
#include "core/support/text.h"
#include "tests/profile.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

inline void PrintTo(const QJsonValue& value, std::ostream* out) {
    *out << value.toVariant().toString().toStdString();
}

namespace outrider::testing {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

using LibraryPointer = std::shared_ptr<const Library>;

const Library& builtIn();
// The built-in packs, and then this text as "mine.yaml".
LibraryPointer with(std::string yaml);
// This text alone.
LibraryPointer only(std::string yaml);
// A table `t` with these rows, a line each.
std::string tableOf(const std::string& dice, const std::vector<std::string>& rows);

std::string problemsOf(const Library& library);

// Throws, and so fails the test, with the problem's text.
template <class T>
T must(Outcome<T> outcome) {
    if (!outcome)
        throw std::runtime_error(outcome.error().text().toStdString());
    if constexpr (!std::is_void_v<T>)
        return std::move(*outcome);
}

template <class T>
std::string refusalOf(const Outcome<T>& outcome) {
    return outcome ? "(not refused)" : outcome.error().text().toStdString();
}

Request withDice(Request request, const std::map<std::string, std::string>& rolled);
// The headline of table `t` when its dice show this.
std::string rowAt(const Library& library, const std::string& face);
Number numberAt(const Result& result, const char* path);
std::string textAt(const Result& result, const char* path);
std::string cardText(const Result& result);
double chanceOf(const Odds& odds, const Scalar& value);

// Fails the test if the property does not hold. The seed is fixed in main().
template <class Property>
void holdsThat(const Property& property) {
    EXPECT_TRUE(rc::check(::testing::UnitTest::GetInstance()->current_test_info()->name(), property));
}

// A choice that does not shrink with RapidCheck's size.
inline int anyOf(int from, int to) {
    return *rc::gen::resize(100, rc::gen::inRange(from, to + 1));
}

template <class T>
T anyOf(const std::vector<T>& choices) {
    return choices[static_cast<std::size_t>(anyOf(0, static_cast<int>(choices.size()) - 1))];
}

} // namespace outrider::testing
