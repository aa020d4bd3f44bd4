// The journey that the window has in hand, and its map. Each change is one step of play: stored first, and
// undoable.
#pragma once

#include "app/models/overrulable.h"
#include "app/models/play.h"
#include "core/travel/travel.h"
#include "core/travel/world_map.h"

namespace outrider {

class Trek : public QObject {
    Q_OBJECT

public:
    explicit Trek(Play& play, QObject* parent = nullptr);

    [[nodiscard]] Play& play() const { return play_; }
    [[nodiscard]] const WorldMap& map() const { return map_; }
    // Null before the day's first step.
    [[nodiscard]] const Today* today() const;
    [[nodiscard]] Inputs settings() const;

    void step(Orders::Span span);
    // The hex whose terrain the last step is waiting for.
    [[nodiscard]] const std::optional<Hex>& unknown() const { return unknown_; }
    void answer(const std::string& terrain);
    void dropQuestion();

    void setHeading(int direction);
    void setDestination(Hex hex);
    void placeParty(Hex hex);
    void editLand(const std::vector<Hex>& hexes, const QString& words,
                  const std::function<void(Land&)>& change);
    // Has the forms show the party's hex again.
    void followHex();
    void visit(const Site& site);
    [[nodiscard]] bool canPlaceCard() const;
    void placeCard(Hex hex);
    // No bytes take the picture away.
    void setPicture(const QByteArray& bytes, const PictureFit& fit);
    void setFit(const PictureFit& fit);

Q_SIGNALS:
    // Null if any hex may have changed.
    void changed(const std::vector<outrider::Hex>* touched = nullptr);
    void moved();

private:
    // The latest step, for as long as nothing has been built on it. Overruling its rolls takes it again.
    struct LastStep {
        Change change;
        Orders orders;
        std::function<void(Draft&)> first;
        std::shared_ptr<const Result> dayBefore;
    };

    bool take(LastStep step, const Change& undone, const QString& words);
    bool edit(const QString& words, const std::function<void(Draft&)>& change);
    std::optional<Overrulable> overrulable(const Entry& entry);
    bool overrule(const Result& day, const Overrulable::Change& change, const QString& words);
    void follow(const Change& change);
    void reload();

    Play& play_;
    WorldMap map_;
    std::optional<LastStep> last_;
    bool isStepping_ = false;
    std::optional<Hex> unknown_;
    Orders::Span waiting_ = Orders::Span::March;
};

} // namespace outrider
