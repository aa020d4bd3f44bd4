#include "app/widgets/header_bar.h"

#include "app/widgets/controls.h"
#include "core/exporters/log_writer.h"

#include <QSpinBox>

namespace outrider {

HeaderBar::HeaderBar(Play& play, QAction* editParty, QAction* prep, QWidget* parent)
    : QWidget(parent), play_(play), day_(new QSpinBox), where_(plainLabel({}, "where")),
      editParty_(editParty) {
    constexpr int lastDay = 99'999;
    day_->setObjectName(QStringLiteral("day"));
    day_->setAccessibleName(tr("Day"));
    day_->setPrefix(tr("Day") + u' ');
    day_->setRange(1, lastDay);
    day_->setKeyboardTracking(false);
    where_->setMinimumWidth(1);
    QHBoxLayout* row = rowOf({nullptr, day_, where_, buttonFor(editParty), buttonFor(prep)});
    row->setContentsMargins({});
    row->setSpacing(8);
    setLayout(row);
    connect(day_, &QSpinBox::valueChanged, this, [this](int day) { play_.setMoment({day, {}}); });
    connect(&play, &Play::stateChanged, this, &HeaderBar::follow);
    connect(&play.tables(), &LibraryStore::changed, this, &HeaderBar::follow);
    follow();
}

void HeaderBar::focusDay() {
    day_->setFocus();
    day_->selectAll();
}

void HeaderBar::follow() {
    const Moment moment = play_.moment();
    setNumber(*day_, moment.day);

    auto inputs = play_.campaign().state<Inputs>(inputsKey);
    const auto title = [&](RecordKind kind, const char* input) {
        const Row* record = play_.library().record(kind, inputs[input]);
        const auto& all = play_.library().records(kind);
        return record != nullptr ? qs(record->text.tail)
               : all.empty()     ? QString()
                                 : qs(all.front()->text.tail);
    };
    QStringList parts{title(RecordKind::Climate, "climate"), title(RecordKind::Terrain, "terrain")};
    if (!moment.period.empty())
        parts.prepend(qs(labelFor(periodName(moment.period).toStdString())));
    where_->setText(parts.join(QStringLiteral(" · ")));

    const Party party = play_.party();
    editParty_->setIconText(party.members.empty()
                                ? tr("Enter the party…")
                                : tr("Party: %1, %2 HD").arg(party.living().size()).arg(party.hitDice()));
}

} // namespace outrider
