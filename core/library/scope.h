// The names that a step of a recipe can see: inputs and earlier fields, from its own group outwards.
// Resolving them here is what lets every name and type be checked at load.
#pragma once

#include "core/library/file_reader.h"

namespace outrider {

class Scope {
public:
    Scope(const FileReader& reader, const Fields& fields, const Scope* outer = nullptr)
        : reader_(reader), fields_(fields), outer_(outer) {}

    // The same scope, in which `row` is a row of this type.
    [[nodiscard]] Scope testing(const Type& row) const {
        Scope scope = *this;
        scope.testedRow_ = &row;
        return scope;
    }

    [[nodiscard]] bool knows(std::string_view dottedName) const;

    struct Resolved {
        Reference reference;
        Type type;    // A list, if the name passes through a repeat.
        Type lastRow; // The last row that the name passes through.
    };
    // These throw Refusal for an unknown name or a wrong type.
    [[nodiscard]] Resolved resolve(std::string_view dottedName) const;
    // `wanted` is Number, Flag, or Absent for any.
    [[nodiscard]] std::unique_ptr<Formula> formula(std::string_view text, Kind wanted) const;

    [[nodiscard]] Type typeOf(const Formula& formula) const;

private:
    class Checker;

    [[nodiscard]] std::vector<std::string> visibleNames() const;
    [[nodiscard]] Type memberOf(const Type& type, std::string_view name, std::string_view whole) const;
    [[nodiscard]] Columns columnsOf(const Type& row) const;

    const FileReader& reader_;
    const Fields& fields_;
    const Scope* outer_;
    const Type* testedRow_ = nullptr;
};

// The type of a field that is one of two alternatives. Nothing if they are of kinds that do not mix.
std::optional<Type> eitherType(Type a, const Type& b);

Type listOf(Type item);

// "a number", "text" and so on, for messages.
QString kindName(Kind kind);

} // namespace outrider
