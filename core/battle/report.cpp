#include "core/battle/report.h"

#include "core/support/english.h"
#include "core/support/text.h"

#include <algorithm>
#include <span>

namespace outrider {
// The sentences come from the tables, which are in English, and so are those that stand among them.
namespace {

// Past these, like events are counted rather than told, and then not named.
constexpr std::size_t mostTold = 3;
constexpr std::size_t mostNamed = 6;

std::string namesOf(const std::vector<std::string>& names) {
    return names.size() <= mostNamed ? english::list(names) : numberText(std::ssize(names));
}

} // namespace

void Report::addRecovered(const std::vector<std::string>& names) {
    if (!names.empty())
        recovered_.push_back(
            {"Stuns", namesOf(names) + (names.size() == 1 ? " is" : " are") + " no longer stunned."});
}

void Report::add(const std::string& hazard, const std::string& line, Key lineKey, const std::string& place,
                 const Combatant& subject, bool died, Result event) {
    auto found = std::ranges::find(lines_, line,
                                   [](const Line& each) -> const std::string& { return each.field.name; });
    const bool isParty = line.ends_with("_party");
    if (found == lines_.end())
        found = lines_.insert(found, {hazard,
                                      isParty,
                                      {.name = line,
                                       .label = isParty ? hazard + ", the party" : hazard,
                                       .kind = Kind::List,
                                       .rule = event.rule,
                                       .key = lineKey},
                                      {}});
    const bool diesOfWounds = died && scalarText(event.asked["gains"]) != deadState;
    std::string sentence = event.card.headline + (diesOfWounds ? " " + subject.name + " is killed." : "");
    ResultField field{.name = place,
                      .label = subject.name.empty() ? hazard : subject.name,
                      .kind = Kind::Group,
                      .shown = sentence,
                      .key = event.request.seed};
    field.lead = event.field("save_roll") != nullptr ? "save_roll" : "";
    field.children = std::move(event.fields);
    for (ResultField& child : field.children)
        child.origin.clear();
    found->field.children.push_back(std::move(field));
    found->events.push_back(
        {std::move(sentence), scalarText(event.asked["brief"]), subject.name, diesOfWounds});
    notices_.insert(notices_.end(), event.notices.begin(), event.notices.end());
}

void Report::addTargetChoice(const std::string& line, const std::string& name) {
    for (Line& each : lines_)
        for (ResultField& field : each.field.name == line ? std::span(each.field.children.back().children)
                                                          : std::span<ResultField>())
            if (field.name == "target")
                field.choices.push_back(name);
}

std::string Report::textOf(const Line& line) {
    std::vector<std::string> sentences;
    std::vector<std::string> briefs;
    std::vector<std::string> dead;
    for (const Event& event : line.events) {
        const auto isLike = [&](const Event& other) { return other.brief == event.brief; };
        if (line.events.size() <= (line.isParty ? mostNamed : mostTold) || event.brief.empty()) {
            sentences.push_back(event.sentence);
            continue;
        }
        if (event.died)
            dead.push_back(event.name);
        if (std::ranges::count(briefs, event.brief) > 0)
            continue;
        briefs.push_back(event.brief);
        std::vector<std::string> names;
        for (const Event& other : line.events)
            if (isLike(other))
                names.push_back(other.name);
        if (names.size() == 1 && event.died)
            dead.pop_back();
        sentences.push_back(names.size() == 1 ? event.sentence : namesOf(names) + " " + event.brief + ".");
    }
    if (!dead.empty())
        sentences.push_back(namesOf(dead) + (dead.size() == 1 ? " is" : " are") + " killed.");
    return joined(sentences, " ");
}

Result Report::finish(int round, Request rolls) && {
    Result result{.request = std::move(rolls),
                  .title = Core::tr("Battle").toStdString(),
                  .notices = std::move(notices_)};
    result.card.headline =
        (round > 0 ? Core::tr("Round %1").arg(round) : Core::tr("Before the fight")).toStdString();
    for (Line& line : lines_) {
        line.field.shown = textOf(line);
        result.card.facts.push_back({line.field.label, line.field.shown});
        result.fields.push_back(std::move(line.field));
    }
    result.card.facts.insert(result.card.facts.begin() + (result.card.facts.empty() ? 0 : 1),
                             recovered_.begin(), recovered_.end());
    return result;
}

Fact historyOf(const Result& round) {
    std::vector<std::string> told;
    for (const Fact& fact : round.card.facts)
        if (fact.label != "Initiative" && !fact.text.starts_with("No "))
            told.push_back(fact.text);
    return {round.card.headline, joined(told, " ")};
}

Inputs sceneOf(const Result& conditions) {
    Inputs scene;
    for (const char* name : {"terrain", "cliff", "has_high_ground"})
        if (const ResultField* input = conditions.field(name))
            scene[name] = scalarText(input->value);
    return scene;
}

} // namespace outrider
