// Reads the steps of a recipe: the few moves that every procedure is made of.
#pragma once

#include "core/library/scope.h"

#include <functional>

namespace outrider {

// Makes sure that a recipe has been read, so that its fields are known. Throws Refusal on a loop.
using RecipeNeeded = std::function<void(const Recipe&)>;

struct TypedStep {
    Step step;
    Type type;
};

class StepReader {
public:
    // What a bare value means: a formula among fields, and text on a card.
    enum class Bare : std::uint8_t { Formula, Text };

    StepReader(const FileReader& reader, const RecipeNeeded& needed, const Problem*& fault)
        : reader_(reader), needed_(needed), fault_(fault) {}

    // Adds each entry of a map to `fields`, which `scope` looks at. Faults are reported field by field.
    void readFields(const YamlNode& map, Fields& fields, const Scope& scope, Bare bare) const;
    // Adds a field that no name refers to, and gives its slot.
    int addUnnamed(const YamlNode& node, Fields& fields, const Scope& scope, Bare bare) const;

    // These throw Refusal.
    [[nodiscard]] Step readInputValue(const YamlNode& node, const Input& input, const Scope& scope) const;
    [[nodiscard]] TableChoice readTableChoice(const YamlNode& node, const Scope& scope) const;
    [[nodiscard]] std::string checkedName(const YamlNode& key) const;

private:
    // `outer` is the `first` that this is an alternative of: its tests apply to each of its tables.
    [[nodiscard]] TypedStep read(const YamlNode& node, const Scope& scope, Bare bare,
                                 const YamlNode* outer = nullptr) const;
    [[nodiscard]] TypedStep readVerb(std::string_view verb, const YamlNode& node, const Scope& scope,
                                     Bare bare, const YamlNode* outer) const;
    [[nodiscard]] TypedStep readFormula(std::string_view verb, const YamlNode& node,
                                        const Scope& scope) const;
    [[nodiscard]] TypedStep readText(const YamlNode& node, const Scope& scope) const;
    [[nodiscard]] TypedStep readTable(const YamlNode& node, const Scope& scope, const YamlNode* outer) const;
    [[nodiscard]] TypedStep readSum(const YamlNode& node, const Scope& scope) const;
    [[nodiscard]] TypedStep readUse(const YamlNode& node, const Scope& scope, bool isRoster) const;
    [[nodiscard]] TypedStep readSeveral(Step::Verb verb, const YamlNode& items, const Scope& scope, Bare bare,
                                        const YamlNode* outer) const;
    [[nodiscard]] std::unique_ptr<Formula> formulaAt(const YamlNode* node, const Scope& scope,
                                                     Kind wanted) const;
    [[nodiscard]] Template templateAt(const YamlNode& node, const Scope& scope) const;

    const FileReader& reader_;
    const RecipeNeeded& needed_;
    const Problem*& fault_;
};

} // namespace outrider
