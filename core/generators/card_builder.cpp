#include "core/generators/card_builder.h"

#include "core/generators/node_walk.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

template <class T>
void append(std::vector<T>& to, const std::vector<T>& more) {
    to.insert(to.end(), more.begin(), more.end());
}

// A recipe's share of a result.
struct Cards {
    Card card;
    Card seen;
    std::vector<std::string> shows;
    std::vector<Fact> reveals;
};

// `lead` gives the headline and the first facts. The summary and the words read aloud set the scene for it.
Card ledBy(Card lead, const Card& own) {
    lead.summary.insert(lead.summary.begin(), own.summary.begin(), own.summary.end());
    lead.aloud =
        own.aloud.empty() || lead.aloud.empty() ? own.aloud + lead.aloud : own.aloud + " " + lead.aloud;
    append(lead.facts, own.facts);
    append(lead.sections, own.sections);
    return lead;
}

void nest(Card& card, const Card& inner) {
    Section& section = card.sections.emplace_back(Section{inner.headline, inner.facts});
    if (!inner.summary.empty())
        section.facts.insert(section.facts.begin(), {{}, inner.summaryLine()});
    append(card.sections, inner.sections);
}

class CardBuilder {
public:
    explicit CardBuilder(Evaluator& evaluator) : evaluator_(evaluator) {}

    Cards cardsOf(Node& group, const std::string& path, Card own) {
        const Recipe& recipe = *group.recipe;
        Cards cards{std::move(own),
                    recipe.seen ? cardOf(group, *recipe.seen) : Card{},
                    {},
                    factsOf(group, recipe.reveals)};
        for (const std::string& shown : recipe.shows)
            cards.shows.push_back(childPath(path, shown));

        std::vector<Cards> used;
        findUsed(group, path, used);
        // A recipe with nothing of its own to announce is led by the one it uses. The players' card is
        // led only if the recipe has a `seen` part, so that saying nothing shows them nothing.
        const bool isLed = cards.card.headline.empty() && !used.empty();
        if (isLed) {
            cards.card = ledBy(used[0].card, cards.card);
            if (cards.seen.headline.empty() && recipe.seen) {
                cards.seen = ledBy(used[0].seen, cards.seen);
                append(cards.shows, used[0].shows);
                append(cards.reveals, used[0].reveals);
            }
        }
        for (std::size_t i = isLed ? 1 : 0; i < used.size(); ++i)
            nest(cards.card, used[i].card);
        if (cards.card.headline.empty())
            cards.card.headline = recipe.title;
        return cards;
    }

    Card cardOf(Node& group, const CardPlan& plan) {
        Card card;
        if (plan.headline)
            card.headline = sentence(group, *plan.headline);
        for (const int slot : plan.summary)
            if (std::string text = textOf(evaluator_.field(group, slot).value); !text.empty())
                card.summary.push_back(std::move(text));
        for (const int slot : plan.aloud)
            if (const std::string text = sentence(group, slot); !text.empty())
                card.aloud += card.aloud.empty() ? text : " " + text;
        card.facts = factsOf(group, plan.facts);
        for (const SectionPlan& section : plan.sections)
            if (auto facts = factsOf(group, section.facts); !facts.empty())
                card.sections.push_back({section.title, std::move(facts)});
        return card;
    }

    // For a recipe that plans no card: each of its own fields, under its label.
    Card plainCardOf(Node& group) {
        Card card;
        card.headline = group.recipe->title;
        for (const Child& child : childrenOf(group))
            if (std::string text = child.field->hidden ? "" : textOf(child.node.value); !text.empty())
                card.facts.push_back({child.field->label, std::move(text)});
        return card;
    }

    std::vector<RosterLine> takeRoster() { return std::move(roster_); }

private:
    std::string textOf(const Value& value) {
        std::string text;
        evaluator_.write(text, value);
        return text;
    }

    std::string sentence(Node& group, int slot) {
        std::string text = textOf(evaluator_.field(group, slot).value);
        capitalise(text);
        return text;
    }

    std::vector<Fact> factsOf(Node& group, const std::vector<FactPlan>& plans) {
        std::vector<Fact> facts;
        for (const FactPlan& plan : plans)
            if (std::string text = sentence(group, plan.slot); !text.empty())
                facts.push_back({plan.label, std::move(text)});
        return facts;
    }

    void addToRoster(Node& group, const std::string& path) {
        RosterLine line = rosterLine(evaluator_, group);
        line.path = path;
        if (line.count > 0 && !line.stats.plural.empty())
            roster_.push_back(std::move(line));
    }

    void addStandIn(const Result& standIn, const std::string& path, std::vector<Cards>& used) {
        Cards& cards = used.emplace_back(Cards{standIn.card, standIn.seen, {}, standIn.reveals});
        for (RosterLine& line : std::exchange(cards.card.roster, {})) {
            line.path = childPath(path, line.path);
            roster_.push_back(std::move(line));
        }
    }

    // Gathers the roster, and the cards of the recipes that `node` uses, in the order of the fields.
    void findUsed(Node& node, const std::string& path, std::vector<Cards>& used) {
        for (const Child& child : childrenOf(node)) {
            Node& inner = child.node;
            if (inner.value.node != &inner || inner.value.kind == Kind::Number ||
                inner.value.kind == Kind::Flag)
                continue;
            const std::string innerPath = childPath(path, child.name);
            if (inner.recipe != nullptr)
                complete(evaluator_, inner);
            if (inner.standIn != nullptr)
                addStandIn(*inner.standIn, innerPath, used);
            else if (inner.recipe != nullptr && inner.step != nullptr && inner.step->isRoster)
                addToRoster(inner, innerPath);
            else if (inner.recipe != nullptr && inner.recipe->card)
                used.push_back(cardsOf(inner, innerPath, cardOf(inner, *inner.recipe->card)));
            else if (inner.recipe != nullptr && node.value.kind == Kind::Row)
                used.push_back(cardsOf(inner, innerPath, plainCardOf(inner)));
            else
                findUsed(inner, innerPath, used);
        }
    }

    Evaluator& evaluator_;
    std::vector<RosterLine> roster_;
};

} // namespace

void buildCards(Evaluator& evaluator, const Subject& subject, Node& root, Result& result) {
    // A table or dice gives a headline and no more, unless a row opens a recipe.
    if (!subject.isRecipe()) {
        evaluator.write(result.card.headline, evaluator.field(root, 0).value);
        if (!evaluator.hasUsedRecipes())
            return;
    }
    const Recipe& recipe = subject.recipe();
    CardBuilder builder(evaluator);
    complete(evaluator, root);
    Card own;
    if (subject.isRecipe())
        own = recipe.card ? builder.cardOf(root, *recipe.card) : builder.plainCardOf(root);
    else if (const Value& row = evaluator.field(root, 0).value;
             row.kind != Kind::Row || row.node->leaf().row->opens == nullptr)
        own.headline = result.card.headline;

    Cards cards = builder.cardsOf(root, {}, std::move(own));
    result.card = std::move(cards.card);
    if (!evaluator.fallBacks().empty())
        result.card.facts.insert(result.card.facts.begin(), {"Fallback", joined(evaluator.fallBacks(), " ")});
    result.card.aloud = cards.seen.aloud;
    result.card.roster = builder.takeRoster();
    result.seen = std::move(cards.seen);
    result.shows = std::move(cards.shows);
    result.reveals = std::move(cards.reveals);
    for (const OfferPlan& plan : recipe.offers)
        if (!plan.when || holds(evaluator.read({.slot = *plan.when, .reading = Reading::Truth}, {&root})))
            result.offers.push_back(plan.offer);
}

RosterLine rosterLine(Evaluator& evaluator, Node& group) {
    const auto value = [&](std::string_view name) { return evaluator.member(group.value, keyOf(name)); };
    const auto text = [&](std::string_view name) {
        std::string written;
        evaluator.write(written, value(name));
        return written;
    };
    const auto number = [&](std::string_view name) {
        return value(name).kind == Kind::Number ? std::optional(value(name).number) : std::nullopt;
    };
    RosterLine line{.count = std::max<Number>(0, value("count").number)};
    line.stats = {.name = text("name"),
                  .role = text("role"),
                  .hitDice = text("hit_dice"),
                  .level = number("level"),
                  .armourClass = number("ac"),
                  .ascendingArmourClass = number("ascending_ac"),
                  .save = number("save"),
                  .morale = number("morale"),
                  .move = text("move"),
                  .attacks = text("attacks"),
                  .size = text("size"),
                  .special = text("special"),
                  .kit = text("kit"),
                  .magic = text("magic"),
                  .flies = holds(value("flies").number),
                  .known = holds(evaluator.member(value("who"), keyOf("known")).number)};
    evaluator.writeNoun(line.stats.singular, value("who"), 1);
    evaluator.writeNoun(line.stats.plural, value("who"), 2);
    const Value hitPoints = value("hp");
    for (int index = 1; hitPoints.kind == Kind::List && index <= hitPoints.number; ++index)
        if (const Value each = evaluator.item(*hitPoints.node, index).value; each.kind == Kind::Number)
            line.hitPoints.push_back(each.number);
    return line;
}

} // namespace outrider
