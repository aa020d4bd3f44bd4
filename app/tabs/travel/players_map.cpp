#include "app/tabs/travel/players_map.h"

#include "app/widgets/controls.h"
#include "app/widgets/line_label.h"
#include "app/widgets/map_view.h"
#include "core/support/text.h"

#include <QSettings>

namespace outrider {

namespace {

constexpr auto geometryKey = "view/playersMap";

} // namespace

PlayersMap::PlayersMap(const Trek& trek, QWidget* parent)
    : QDialog(parent, Qt::Window), trek_(trek), view_(new MapView), about_(new LineLabel("aboutPlayersHex")) {
    setObjectName(QStringLiteral("playersWindow"));
    setWindowTitle(tr("The players' map"));
    setAttribute(Qt::WA_ShowWithoutActivating); // The referee's keys go on working.
    view_->setObjectName(QStringLiteral("playersView"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(3, 3, 3, 3);
    column->addWidget(view_, 1);
    column->addLayout(rowOf({about_, buttonFor(view_->moves().zoomOut), buttonFor(view_->moves().zoomIn)}));
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(800, 600);

    // The referee's window is painted first.
    soon_.setSingleShot(true);
    soon_.setInterval(20);
    connect(&soon_, &QTimer::timeout, this, &PlayersMap::followMap);
    const auto followSoon = [this] {
        if (isVisible())
            soon_.start();
    };
    connect(&trek, &Trek::changed, this, followSoon);
    connect(&trek.play().tables(), &LibraryStore::changed, this, followSoon);
    connect(view_, &MapView::selectionChanged, this, &PlayersMap::followSelection);
}

void PlayersMap::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    followMap();
    view_->moves().findParty->trigger();
}

void PlayersMap::hideEvent(QHideEvent* event) {
    QDialog::hideEvent(event);
    soon_.stop();
    QSettings().setValue(geometryKey, saveGeometry());
}

void PlayersMap::followMap() {
    const auto was = view_->scene().party;
    view_->changeScene(
        [&](MapScene& scene) { scene = sceneOf(trek_.map(), trek_.play().library(), View::Player); });
    if (const auto party = view_->scene().party; party && party != was)
        view_->select(*party);
    followSelection();
}

void PlayersMap::followSelection() {
    const DrawnHex* drawn = view_->scene().find(view_->selected());
    QStringList parts = view_->aboutSelected();
    if (drawn != nullptr && !drawn->label.empty())
        parts << qs(drawn->label);
    about_->setText(view_->scene().hexes.empty() ? tr("The map fills in as the party travels.")
                                                 : parts.join(QStringLiteral(" · ")));
    view_->setAccessibleDescription(about_->text());
}

} // namespace outrider
