#include "core/generators/generate.h"

#include "core/generators/card_builder.h"
#include "core/generators/recorder.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

Result blankResult(const Subject& subject, const Request& request) {
    Result result{.request = request, .title = subject.recipe().title, .rule = subject.recipe().rule};
    result.request.what = subject.recipe().id;
    return result;
}

void noteLastGood(const Evaluator& evaluator, Result& result) {
    for (const std::string& name : evaluator.lastGoodUsed())
        result.notices.push_back(
            Core::tr("%1 has a fault, so its last good version was used.").arg(inQuotes(name)).toStdString());
}

template <class T>
std::map<std::string, T> withCheckedPaths(const Subject& subject, const std::map<std::string, T>& byPath) {
    std::map<std::string, T> checked;
    for (const auto& [path, value] : byPath) {
        // A pin that was taken once may be one whose field has since left the recipe.
        if constexpr (std::is_same_v<T, Pin>)
            checked.emplace(value.dice ? path : subject.checkedPath(path), value);
        else
            checked.emplace(subject.checkedPath(path), value);
    }
    return checked;
}

// Evaluates until the request and the result agree about every pin.
class Settler {
public:
    Settler(const Library& library, const Request& request)
        : library_(library), subject_(library, request), request_(request) {
        request_.pins = withCheckedPaths(subject_, request.pins);
        request_.rerolls = withCheckedPaths(subject_, request.rerolls);
    }

    Result settle() {
        for (;;) {
            try {
                Evaluator evaluator(library_, subject_, request_, true);
                Node& root = evaluator.begin(request_.seed);
                Result result = blankResult(subject_, {});
                buildCards(evaluator, subject_, root, result);
                // A pin is checked against the field or the input that it is on.
                recordFields(evaluator, root, result,
                             request_.pins.empty() ? std::span(request_.asks) : std::span<std::string>());
                if (request_.asks.empty())
                    result.values = flatValues(result);
                for (const std::string& name : request_.asks)
                    result.asked[name] = recordValue(evaluator, root, name);
                if (forwardToOrigins(result))
                    continue;
                checkPins(result);
                std::erase_if(request_.standIns, [&](const auto& each) {
                    const ResultField* field = result.field(each.first);
                    return field == nullptr ||
                           library_.recipe(each.second->request.what) != library_.recipe(field->recipe);
                });
                request_.what = result.request.what;
                result.request = std::move(request_);
                result.notices = std::move(notices_);
                noteLastGood(evaluator, result);
                return result;
            } catch (const StalePin& stale) {
                drop(stale.path, Core::tr("What was set for %1 no longer fits it, so it was rolled afresh."));
            }
        }
    }

private:
    void drop(const std::string& path, const QString& notice) {
        std::string name = path;
        std::ranges::replace(name, '.', ' ');
        std::ranges::replace(name, '_', ' ');
        notices_.push_back(notice.arg(inQuotes(name)).toStdString());
        request_.pins.erase(path);
    }

    // Dice belong to the field that rolled them, so a re-roll or real dice on a field that only repeats
    // another are meant for that other.
    bool forwardToOrigins(const Result& result) {
        const auto originOf = [&](const std::string& path) {
            const ResultField* field = result.field(path);
            return field != nullptr ? field->origin : std::string();
        };
        for (const auto& [path, count] : request_.rerolls) {
            if (const std::string origin = originOf(path);
                !origin.empty() && forwarded_.insert("reroll " + path).second) {
                request_.rerolls[origin] += count;
                return request_.rerolls.erase(std::string(path)) > 0;
            }
        }
        for (const auto& [path, pin] : request_.pins) {
            if (const std::string origin = originOf(path); !origin.empty() && pin.rolled && !pin.dice) {
                request_.pins[origin] = pin;
                return request_.pins.erase(std::string(path)) > 0;
            }
        }
        return false;
    }

    void checkPins(const Result& result) {
        // Dice that changed can be why another field vanished, so those pins go first.
        std::vector<std::string> vanished;
        for (auto& [path, pin] : request_.pins) {
            const ResultField* field = result.field(path);
            const bool isInStandIn = std::ranges::any_of(
                request_.standIns, [&, &p = path](const auto& s) { return isWithin(p, s.first); });
            if (field == nullptr || isInStandIn)
                vanished.push_back(path);
            else if (pin.dice && *pin.dice != field->signature())
                throw StalePin{path};
            else if (pin.rolled && field->dice.empty())
                refuse(Core::tr("%1 rolls no dice here").arg(inQuotes(path)),
                       Core::tr("pick its value instead"));
        }
        for (const std::string& path : vanished)
            drop(path,
                 Core::tr("What was set for %1 was dropped, because there is no such field in this result."));
        for (auto& [path, pin] : request_.pins)
            pin.dice = result.field(path)->signature();
    }

    const Library& library_;
    Subject subject_;
    Request request_;
    std::set<std::string> forwarded_;
    std::vector<std::string> notices_;
};

} // namespace

Outcome<Result> generate(const Library& library, const Request& request) {
    return attemptRoll([&] { return Settler(library, request).settle(); });
}

Outcome<Scalar> peek(const Library& library, const Request& request, std::string_view field) {
    return attemptRoll([&] {
        const Subject subject(library, request);
        Evaluator evaluator(library, subject, request, false);
        return recordValue(evaluator, evaluator.begin(request.seed), field);
    });
}

Outcome<void> generateMany(const Library& library, const Request& request, std::int64_t count, Detail detail,
                           const std::function<bool(const Result&)>& take) {
    return attemptRoll([&] {
        if (request.isOverruled()) {
            Request each = request;
            for (std::int64_t i = 0; i < count; ++i) {
                each.seed = seedAt(request.seed, i);
                if (!take(Settler(library, each).settle()))
                    return;
            }
            return;
        }
        const Subject subject(library, request);
        Evaluator evaluator(library, subject, request, detail == Detail::Full);
        Result result = blankResult(subject, request);
        for (std::int64_t i = 0; i < count; ++i) {
            // A bare headline is all that most tables give, and its storage is worth keeping.
            if (subject.isRecipe() || detail == Detail::Full || evaluator.hasUsedRecipes() ||
                !result.notices.empty())
                result = blankResult(subject, request);
            result.card.headline.clear();
            result.request.seed = seedAt(request.seed, i);
            Node& root = evaluator.begin(result.request.seed);
            buildCards(evaluator, subject, root, result);
            if (detail == Detail::Full) {
                recordFields(evaluator, root, result);
                result.values = flatValues(result);
            }
            noteLastGood(evaluator, result);
            if (!take(result))
                return;
        }
    });
}

Outcome<RosterLine> statLine(const Library& library, const Inputs& inputs, Key seed) {
    return attemptRoll([&] {
        const Request request{std::string(statLineRecipe), seed, inputs};
        const Subject subject(library, request);
        Evaluator evaluator(library, subject, request, false);
        return rosterLine(evaluator, evaluator.begin(seed));
    });
}

std::vector<std::string> inputChoices(const Library& library, const Request& request,
                                      std::string_view input) {
    const auto choices = attemptRoll([&] {
        const Subject subject(library, request);
        Evaluator evaluator(library, subject, request, false);
        const Input* found = subject.recipe().input(input);
        const Table* table =
            found == nullptr
                ? nullptr
                : evaluator.tableOfInput(evaluator.begin(0),
                                         static_cast<int>(found - subject.recipe().inputs.data()));
        return table != nullptr ? rowChoices(*table) : std::vector<std::string>();
    });
    return choices.value_or(std::vector<std::string>());
}

Outcome<Inputs> effectiveInputs(const Library& library, const Request& request) {
    return attemptRoll([&] {
        const Subject subject(library, request);
        Evaluator evaluator(library, subject, request, false);
        Inputs inputs;
        for (const ResultField& input : recordInputs(evaluator, evaluator.begin(request.seed)))
            inputs[input.name] = scalarText(input.value);
        return inputs;
    });
}

} // namespace outrider
