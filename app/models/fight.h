// The battle that the window has in hand. Each change is one step of play: stored first, and undoable.
#pragma once

#include "app/models/overrulable.h"
#include "app/models/play.h"
#include "core/battle/hazards.h"
#include "core/campaign/fights.h"
#include "core/campaign/stored_battle.h"

namespace outrider {

class Fight : public QObject {
    Q_OBJECT

public:
    explicit Fight(Play& play, QObject* parent = nullptr);

    [[nodiscard]] Play& play() const { return play_; }
    [[nodiscard]] const Battle& battle() const { return battle_; }
    [[nodiscard]] const Library& library() const { return *library_; }
    // Null while there is no battle, or its tables are loading.
    [[nodiscard]] const Result* conditions() const { return conditions_.get(); }
    [[nodiscard]] const Result& round() const { return round_->result; }
    [[nodiscard]] Overrulable overrulableConditions();
    [[nodiscard]] Overrulable overrulableRound();
    // Those that can be called for under the conditions in force.
    [[nodiscard]] std::vector<Hazard> callable() const;

    void start(const Entry& card);
    void nextRound();
    void call(const std::string& hazard, const std::vector<int>& ids);
    // For anything but the round's own rolls. `change` can throw Refusal.
    bool edit(const QString& words, const std::function<void(Battle&)>& change);
    bool overruleConditions(const Overrulable::Change& change, const QString& words);
    void end();

Q_SIGNALS:
    void changed();

private:
    // A battle, with all that is worked out from it.
    struct State {
        Battle battle;
        std::shared_ptr<const Library> library;
        std::shared_ptr<const Result> conditions;
        std::shared_ptr<const RolledRound> round;
    };

    bool step(const QString& words, const std::function<void(State&)>& change, Change with = {},
              std::optional<EntryId> toShow = {});
    void rollConditions(State& state) const;
    void followCampaign();

    Play& play_;
    Battle battle_;
    std::shared_ptr<const Library> library_;
    std::shared_ptr<const Result> conditions_;
    std::shared_ptr<const RolledRound> round_ = std::make_shared<RolledRound>();
    std::map<std::string, QByteArray> stored_ = storedBattle({});
    bool isLoading_ = false; // The tables that the battle was begun with.
};

} // namespace outrider
