// Errors as values: where the fault is, what it is, and what to do about it.
#pragma once

#include <QCoreApplication>
#include <QString>
#include <tl/expected.hpp>

#include <string>
#include <type_traits>

namespace outrider {

// The translation context of every message that core shows to a referee. It has no namespace, because
// lupdate sometimes loses track of which one it is in, and then files the message under "Core".
struct Core {
    Q_DECLARE_TR_FUNCTIONS(Core)
};

// Lines and columns start at 1; 0 means unknown.
struct Place {
    QString file;
    int line = 0;
    int column = 0;

    [[nodiscard]] bool isBuiltIn() const { return file.startsWith(u':'); }
    bool operator==(const Place&) const = default;
};

enum class Severity { Warning, Error };

// The faults that an editor can offer to mend.
enum class Fault : std::uint8_t { Other, Gap, Overlap, Unreachable, Backwards, DeadLink, Encoding, NoFolder };

struct Problem {
    QString cause;
    QString remedy;
    Place place = {};
    Severity severity = Severity::Error;
    Fault fault = Fault::Other;
    std::string subject = {}; // The range or the id that the fault is about.

    // "file:line:column: cause; remedy", less the parts that are unknown.
    [[nodiscard]] QString text() const;
    bool operator==(const Problem&) const = default;
};

template <class T>
using Outcome = tl::expected<T, Problem>;

[[nodiscard]] tl::unexpected<Problem> failure(QString cause, QString remedy, Place place = {});

// Unwinds deep recursion inside core. attempt() turns it back into a value before it leaves.
struct Refusal {
    Problem problem;
};

[[noreturn]] void refuse(QString cause, QString remedy, Place place = {});

template <class Work>
Outcome<std::invoke_result_t<Work>> attempt(const Work& work) {
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (Refusal& refusal) {
        return tl::unexpected(std::move(refusal.problem));
    }
}

// The reverse of attempt().
template <class T>
T orRefuse(Outcome<T> outcome) {
    if (!outcome)
        throw Refusal{std::move(outcome.error())};
    if constexpr (!std::is_void_v<T>)
        return std::move(*outcome);
}

} // namespace outrider
