#include "core/campaign/stored_battle.h"

#include "core/campaign/cbor_form.h"

namespace outrider {

namespace {

struct Scene {
    Battle& battle;
};

template <class Form>
void describe(Form& form, Scene& scene) {
    form("title", scene.battle.title);
    form("distance", scene.battle.distance);
    form("weather", scene.battle.weather);
    form("weather_like", scene.battle.weatherLike);
    form("source", scene.battle.sourceEntry);
    form("saver", scene.battle.saver);
    form("conditions", scene.battle.conditions);
    form("kinds", scene.battle.kinds);
    form("history", scene.battle.history);
    form("library", scene.battle.library);
}

struct Combatants {
    std::vector<Combatant>& all;
};

template <class Form>
void describe(Form& form, Combatants& combatants) {
    form("all", combatants.all);
}

} // namespace

std::map<std::string, QByteArray> storedBattle(const Battle& battle, const Battle* earlier) {
    auto& described = const_cast<Battle&>(battle); // Writing only reads.
    const auto text = [&](const auto& part) { return battle.isOn() ? cbor::bytes(part) : QByteArray(); };
    std::map<std::string, QByteArray> stored{{"battle", text(Scene{described})},
                                             {"battle-combatants", text(Combatants{described.combatants})}};
    if (earlier == nullptr || earlier->round != battle.round)
        stored["battle-round"] = text(battle.round);
    return stored;
}

Battle battleIn(const std::map<std::string, QByteArray>& state) {
    Battle battle;
    Scene scene{battle};
    Combatants combatants{battle.combatants};
    const auto read = [&](const char* key, auto& part) {
        cbor::parse(state.contains(key) ? state.at(key) : QByteArray(), part);
    };
    read("battle", scene);
    read("battle-combatants", combatants);
    read("battle-round", battle.round);
    return battle;
}

} // namespace outrider
