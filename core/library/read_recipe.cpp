#include "core/library/read_recipe.h"

#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

using Bare = StepReader::Bare;
using Sort = Input::Sort;

class RecipeReader {
public:
    RecipeReader(const FileReader& reader, Recipe& recipe, const RecipeNeeded& needed)
        : reader_(reader), recipe_(recipe), steps_(reader, needed, recipe.fault),
          scope_(reader, recipe.fields) {}

    void read(const YamlNode& node) {
        reader_.checkKeys(node,
                          {"title", "action", "tab", "replaces", "source", "supplied", "ruling", "note",
                           "standing", "inputs", "fields", "headcount", "wording", "card", "seen", "reveals",
                           "offers"},
                          recipe_.fault);
        reader_.guarded(node, recipe_.fault, [&] {
            std::ignore = reader_.entries(node);
            recipe_.tab = folded(reader_.textAt(node, "tab"));
            recipe_.action = reader_.textAt(node, "action");
            recipe_.rule = reader_.rule(node);
            recipe_.standing = reader_.flagAt(node, "standing");
        });
        eachEntry(node, "inputs", [&](const YamlEntry& entry) { readInput(entry); });
        part(node, "fields",
             [&](const YamlNode& map) { steps_.readFields(map, recipe_.fields, scope_, Bare::Formula); });
        part(node, "headcount",
             [&](const YamlNode& count) { recipe_.headcount = unnamed(count, Bare::Formula); });
        part(node, "wording",
             [&](const YamlNode& map) { steps_.readFields(map, recipe_.fields, scope_, Bare::Text); });
        part(node, "card", [&](const YamlNode& card) {
            reader_.checkKeys(card, {"headline", "summary", "facts", "sections"}, recipe_.fault);
            recipe_.card = readCard(card);
        });
        part(node, "seen", [&](const YamlNode& seen) { readSeen(seen); });
        part(node, "reveals", [&](const YamlNode& map) { recipe_.reveals = readFacts(map); });
        eachEntry(node, "offers", [&](const YamlEntry& entry) { readOffer(entry); });
    }

private:
    template <class Read>
    void part(const YamlNode& map, std::string_view key, const Read& read) {
        if (const YamlNode* node = map.find(key))
            reader_.guarded(*node, recipe_.fault, [&] { read(*node); });
    }

    template <class Read>
    void eachEntry(const YamlNode& map, std::string_view key, const Read& read) {
        part(map, key, [&](const YamlNode& node) {
            reader_.checkKeys(node, recipe_.fault);
            for (const YamlEntry& entry : reader_.entries(node))
                reader_.guarded(entry.key, recipe_.fault, [&] { read(entry); });
        });
    }

    int unnamed(const YamlNode& node, Bare bare = Bare::Text) {
        return steps_.addUnnamed(node, recipe_.fields, scope_, bare);
    }

    // Fills in the sort of input from its `type`, or else from its choices or its default.
    Type readSort(const YamlNode& node, Input& input) const {
        static const std::vector<std::string> names = {"terrain", "climate", "region", "number",
                                                       "flag",    "text",    "choice", "row"};
        const std::string fallback =
            node.find("default") != nullptr ? node.find("default")->text : std::string();
        const std::string name = folded(reader_.textAt(node, "type",
                                                       node.find("choices") != nullptr ? "choice"
                                                       : toFlag(fallback)              ? "flag"
                                                                                       : "number"));
        if (name == "number" || name == "flag" || name == "text") {
            input.sort = name == "number" ? Sort::Number : name == "flag" ? Sort::Flag : Sort::Text;
            if (const YamlNode* suggestions = node.find("choices"); suggestions != nullptr && name == "text")
                input.choices = reader_.words(*suggestions);
            return {name == "number" ? Kind::Number : name == "flag" ? Kind::Flag : Kind::Text};
        }
        if (name == "choice") {
            if (node.find("choices") == nullptr || node.find("choices")->items.empty())
                refuse(Core::tr("the input has no choices"),
                       Core::tr("list them, as in \"choices: [day, night]\""));
            input.sort = Sort::Choice;
            input.choices = reader_.words(*node.find("choices"));
            return {.kind = Kind::Text, .choices = input.choices};
        }
        if (name == "row") {
            input.sort = Sort::Row;
            if (const YamlNode* table = node.find("table"))
                input.table = steps_.readTableChoice(*table, scope_);
            if (input.table.fixed != nullptr)
                return {.kind = Kind::Row, .tables = {input.table.fixed}};
            return {.kind = Kind::Row, .anyTable = true};
        }
        const auto found = std::ranges::find(names, name);
        if (found == names.end())
            refuse(Core::tr("%1 is not a type of input").arg(inQuotes(name)), suggestion(name, names, {}));
        input.sort = Sort::Record;
        input.record = static_cast<RecordKind>(found - names.begin());
        return {
            .kind = Kind::Row, .record = input.record, .choices = reader_.library().recordIds(input.record)};
    }

    void readInputDetails(const YamlNode& node, Input& input) {
        input.label = reader_.textAt(node, "label", labelFor(input.name));
        input.blank = reader_.textAt(node, "blank");
        input.folded = reader_.flagAt(node, "folded");
        input.from = keyName(reader_.textAt(node, "from"));
        static const std::vector<std::string> figures = {"party.hit_dice", "party.size", "party.save",
                                                         "party.reaction", "map"};
        if (!input.from.empty() && std::ranges::count(figures, input.from) == 0)
            refuse(Core::tr("the party has no figure %1").arg(inQuotes(input.from)),
                   suggestion(input.from, figures, {}));
        if (const YamlNode* flag = node.find("shown_with"))
            input.shownWith = inputNamed(*flag, true);
        if (const YamlNode* least = node.find("min"))
            input.least = reader_.number(*least);
        if (const YamlNode* most = node.find("max"))
            input.most = reader_.number(*most);

        // With no default, a flag is off and a choice is the first.
        YamlNode fallback;
        fallback.shape = YamlNode::Shape::Scalar;
        if (input.sort == Sort::Flag)
            fallback.text = "false";
        else if (input.sort == Sort::Choice)
            fallback.text = input.choices[0];
        else if (input.sort == Sort::Record && !reader_.library().records(input.record).empty())
            fallback.text = reader_.library().records(input.record)[0]->name;
        if (const YamlNode* written = node.find("default"))
            input.fallback = steps_.readInputValue(*written, input, scope_);
        else if (!fallback.text.empty() && input.blank.empty())
            input.fallback = steps_.readInputValue(fallback, input, Scope(reader_, {}));
    }

    void readInput(const YamlEntry& entry) {
        Input input;
        Field field;
        field.name = input.name = steps_.checkedName(entry.key);
        reader_.guarded(entry.key, recipe_.fault, [&] {
            std::ignore = reader_.entries(entry.value);
            reader_.checkKeys(entry.value,
                              {"type", "label", "default", "choices", "table", "min", "max", "blank", "from",
                               "shown_with", "folded"},
                              recipe_.fault);
            field.type = readSort(entry.value, input);
            readInputDetails(entry.value, input);
        });
        field.key = keyOf(field.name);
        field.label = input.label;
        field.step.verb = Step::Verb::Input;
        field.step.input = static_cast<int>(recipe_.inputs.size());
        field.step.place = reader_.placeOf(entry.key);
        recipe_.fields.push_back(std::move(field));
        recipe_.inputs.push_back(std::move(input));
    }

    [[nodiscard]] std::string inputNamed(const YamlNode& node, bool mustBeFlag) const {
        const Input* input = recipe_.input(lowered(reader_.text(node)));
        if (input == nullptr || (mustBeFlag && input->sort != Sort::Flag))
            reader_.refuseAt(
                node,
                mustBeFlag ? Core::tr("%1 is not an earlier flag among the inputs").arg(inQuotes(node.text))
                           : Core::tr("%1 is not among the inputs").arg(inQuotes(node.text)),
                Core::tr("add it there, or mend the name"));
        return input->name;
    }

    std::vector<FactPlan> readFacts(const YamlNode& map) {
        reader_.checkKeys(map, recipe_.fault);
        std::vector<FactPlan> facts;
        for (const YamlEntry& entry : reader_.entries(map))
            facts.push_back({entry.key.text, unnamed(entry.value)});
        return facts;
    }

    std::vector<int> readLines(const YamlNode& node) {
        std::vector<int> slots;
        for (const YamlNode* line : node.oneOrMany())
            slots.push_back(unnamed(*line));
        return slots;
    }

    CardPlan readCard(const YamlNode& node) {
        std::ignore = reader_.entries(node);
        CardPlan card;
        part(node, "headline", [&](const YamlNode& line) { card.headline = unnamed(line); });
        part(node, "summary", [&](const YamlNode& lines) { card.summary = readLines(lines); });
        part(node, "aloud", [&](const YamlNode& lines) { card.aloud = readLines(lines); });
        part(node, "facts", [&](const YamlNode& facts) { card.facts = readFacts(facts); });
        eachEntry(node, "sections", [&](const YamlEntry& entry) {
            card.sections.push_back(
                {entry.key.text, entry.value.isMap() ? readFacts(entry.value)
                                                     : std::vector<FactPlan>{{{}, unnamed(entry.value)}}});
        });
        return card;
    }

    void readSeen(const YamlNode& node) {
        reader_.checkKeys(node, {"headline", "summary", "aloud", "facts", "sections", "shows"},
                          recipe_.fault);
        recipe_.seen = readCard(node);
        part(node, "shows", [&](const YamlNode& paths) {
            for (const std::string& path : reader_.words(paths)) {
                recipe_.shows.push_back(lowered(path));
                std::ignore = scope_.resolve(recipe_.shows.back());
            }
        });
    }

    void readOffer(const YamlEntry& entry) {
        const YamlNode& node = entry.value;
        reader_.checkKeys(node, {"sets", "asks", "again", "when"}, recipe_.fault);
        if (node.find("sets") == nullptr)
            refuse(Core::tr("the offer does not say what it sets"),
                   Core::tr("name a flag among the inputs with \"sets:\""));
        OfferPlan plan{{entry.key.text,
                        inputNamed(*node.find("sets"), true),
                        {},
                        lowered(reader_.textAt(node, "again"))},
                       {}};
        if (const YamlNode* asks = node.find("asks"))
            for (const YamlNode* name : asks->oneOrMany())
                plan.offer.asks.push_back(inputNamed(*name, false));
        if (!plan.offer.again.empty())
            std::ignore = scope_.resolve(plan.offer.again);
        if (const YamlNode* when = node.find("when"))
            plan.when = unnamed(*when, Bare::Formula);
        recipe_.offers.push_back(std::move(plan));
    }

    const FileReader& reader_;
    Recipe& recipe_;
    StepReader steps_;
    Scope scope_;
};

} // namespace

void readRecipe(const FileReader& reader, const YamlNode& node, Recipe& recipe, const RecipeNeeded& needed) {
    RecipeReader(reader, recipe, needed).read(node);
}

} // namespace outrider
