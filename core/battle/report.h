// Gathers a round's events into a report that is short enough to read out, however many are fighting.
#pragma once

#include "core/battle/battle.h"

namespace outrider {

class Report {
public:
    void addRecovered(const std::vector<std::string>& names);
    // `line` and `place` are the first two steps of the event's path.
    void add(const std::string& hazard, const std::string& line, Key lineKey, const std::string& place,
             const Combatant& subject, bool died, Result event);
    // Someone who could have been the target of the line's event, in the order of the die.
    void addTargetChoice(const std::string& line, const std::string& name);

    Result finish(int round, Request rolls) &&;

private:
    struct Event {
        std::string sentence;
        std::string brief;
        std::string name;
        bool died = false;
    };
    struct Line {
        std::string hazard;
        bool isParty = false;
        ResultField field;
        std::vector<Event> events;
    };

    static std::string textOf(const Line& line);

    std::vector<Line> lines_;
    std::vector<Fact> recovered_;
    std::vector<std::string> notices_;
};

// A round's report as one line for the log, less its initiative. The text is empty if nothing else happened.
Fact historyOf(const Result& round);

// The inputs of the conditions that hazards can ask for too.
Inputs sceneOf(const Result& conditions);

} // namespace outrider
