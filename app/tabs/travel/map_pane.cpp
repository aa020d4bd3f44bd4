#include "app/tabs/travel/map_pane.h"

#include "app/models/background.h"
#include "app/tabs/travel/hex_dialog.h"
#include "app/tabs/travel/map_picture.h"
#include "app/tabs/travel/players_map.h"
#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/line_label.h"
#include "app/widgets/map_view.h"
#include "core/exporters/log_writer.h"
#include "core/exporters/map_svg.h"
#include "core/support/text.h"

#include <QBuffer>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QToolButton>
#include <QVBoxLayout>

namespace outrider {

MapPane::MapPane(Trek& trek, QWidget* parent)
    : QWidget(parent), trek_(trek), view_(new MapView),
      brush_(narrowCombo("brush", tr("What dragging on the map does"))), about_(new LineLabel("aboutHex", 2)),
      news_(new Banner("mapNews")), hexMenu_(new QMenu(tr("The selected &hex"), this)),
      mapMenu_(new QMenu(tr("The &map"), this)) {
    setObjectName(QStringLiteral("mapPane"));
    passFocus(*this, view_);
    makeHexMenu();
    makeMapMenu();
    const auto dropping = [](QMenu* menu, const QString& text) {
        menu->menuAction()->setIconText(text);
        return buttonFor(menu->menuAction());
    };
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(3, 3, 3, 3);
    column->setSpacing(3);
    column->addLayout(
        rowOf({brush_, buttonFor(view_->moves().zoomOut), buttonFor(view_->moves().zoomIn),
               buttonFor(forPlayers_), dropping(hexMenu_, tr("Hex")), dropping(mapMenu_, tr("Map"))}));
    column->addWidget(news_);
    column->addWidget(view_, 1);
    column->addWidget(about_);

    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view_, &QWidget::customContextMenuRequested, this,
            [this] { hexMenu_->popup(view_->mapToGlobal(view_->positionOf(view_->selected()))); });
    connect(view_, &MapView::selectionChanged, this, &MapPane::followSelection);
    connect(view_, &MapView::activated, &trek_, &Trek::setDestination);
    connect(view_, &MapView::brushed, this, &MapPane::paint);
    connect(view_, &MapView::pictureMoved, &trek_, &Trek::setFit);
    connect(brush_, &QComboBox::currentIndexChanged, this, &MapPane::followBrush);
    connect(&trek_, &Trek::changed, this, &MapPane::followMap);
    connect(&trek_, &Trek::moved, this,
            [this] { view_->select(trek_.unknown().value_or(trek_.map().journey.at)); });
    connect(&trek_.play().tables(), &LibraryStore::changed, this, &MapPane::followLibrary);
    followLibrary();
    view_->centreOn(trek_.map().journey.at);
}

// Its key works while the map has the focus.
template <class Slot>
QAction* MapPane::add(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys,
                      Slot slot) {
    QAction* action = makeAction(this, name, text, keys, [this, slot] {
        Q_EMIT wanted();
        slot();
    });
    action->setShortcutContext(Qt::WidgetShortcut);
    view_->addAction(action);
    menu.addAction(action);
    return action;
}

void MapPane::makeHexMenu() {
    add(*hexMenu_, "goHere", tr("Make it the &destination"), Qt::Key_Return,
        [this] { trek_.setDestination(view_->selected()); });
    add(*hexMenu_, "putPartyHere", tr("Put the &party here"), Qt::Key_P,
        [this] { trek_.placeParty(view_->selected()); });
    add(*hexMenu_, "editHex", tr("&Edit it…"), Qt::Key_E, [this] { editHex(); });
    hexMenu_->addSeparator();
    place_ = add(*hexMenu_, "placeCard", tr("Put the card's &stronghold here"), {}, [this] {
        if (trek_.canPlaceCard())
            trek_.placeCard(view_->selected());
    });
    connect(&trek_.play(), &Play::currentChanged, place_,
            [this] { place_->setEnabled(trek_.canPlaceCard()); });
    place_->setEnabled(trek_.canPlaceCard());
    connect(hexMenu_, &QMenu::aboutToShow, this, [this] {
        qDeleteAll(std::exchange(ofSites_, {}));
        for (const Site& site : trek_.map().landAt(view_->selected()).sites) {
            const QString label = literalText(fontMetrics().elidedText(qs(site.label), Qt::ElideRight, 320));
            ofSites_ << hexMenu_->addAction(tr("Show: %1").arg(label), this,
                                            [this, site] { trek_.play().show(site.latest); })
                     << hexMenu_->addAction(tr("Visit now: %1").arg(label), this,
                                            [this, site] { trek_.visit(site); });
        }
    });
}

void MapPane::makeMapMenu() {
    for (QAction* action : {view_->moves().zoomOut, view_->moves().zoomIn, view_->moves().findParty}) {
        mapMenu_->addAction(action);
        connect(action, &QAction::triggered, this, &MapPane::wanted);
    }
    forPlayers_ =
        add(*mapMenu_, "playersMap", tr("Show the p&layers' map"), Qt::Key_V, [this] { showPlayersMap(); });
    forPlayers_->setIconText(tr("Players"));
    mapMenu_->addSeparator();
    add(*mapMenu_, "addPicture", tr("Lay a &picture under the grid…"), {}, [this] {
        if (const QString path = QFileDialog::getOpenFileName(
                this, tr("Choose a picture of your map"), {},
                tr("Pictures") + QStringLiteral(" (*.png *.jpg *.jpeg *.bmp *.gif *.webp *.svg)"));
            !path.isEmpty())
            loadPicture(path);
    });
    ofPicture_ = {
        add(*mapMenu_, "fitPicture", tr("Fi&t the picture…"), {}, [this] { fitPicture(); }),
        add(*mapMenu_, "removePicture", tr("&Remove the picture"), {}, [this] { trek_.setPicture({}, {}); })};
    mapMenu_->addSeparator();
    add(*mapMenu_, "exportMap", tr("&Export the referee's map…"), {}, [this] { askToExport(View::Referee); });
    add(*mapMenu_, "exportPlayersMap", tr("E&xport the players' map…"), {},
        [this] { askToExport(View::Player); });
}

void MapPane::fillMenu(QMenu& menu) {
    menu.addMenu(hexMenu_);
    menu.addMenu(mapMenu_);
}

// A brush is the column that it sets, and the value.
void MapPane::followLibrary() {
    QList<std::pair<QString, QVariant>> brushes{{tr("Select and pan"), QStringList()}};
    for (const auto& [kind, column] :
         {std::pair(RecordKind::Terrain, "terrain"), {RecordKind::Region, "region"}})
        for (const auto& [title, id] : recordChoices(trek_.play().library(), kind))
            brushes.append({tr("Paint: %1").arg(title), QStringList{QLatin1String(column), id.toString()}});
    brushes.append({tr("Paint: a road"), QStringList{QStringLiteral("road"), QStringLiteral("yes")}});
    brushes.append({tr("Erase roads"), QStringList{QStringLiteral("road"), {}}});
    brushes.append({tr("Erase terrain"), QStringList{QStringLiteral("terrain"), {}}});
    setChoices(*brush_, brushes);
    followBrush();
    followMap();
}

void MapPane::followBrush() {
    view_->setDrag(brush_->currentIndex() > 0 ? MapView::Drag::Paints : MapView::Drag::Pans);
}

void MapPane::paint(const std::vector<Hex>& hexes) {
    const QStringList brush = brush_->currentData().toStringList();
    trek_.editLand(hexes, tr("Paint the map"), [&, value = brush.value(1).toStdString()](Land& land) {
        if (brush.value(0) == u"road")
            land.hasRoad = !value.empty();
        else if (brush.value(0) == u"region")
            land.region = value;
        else if (std::exchange(land.terrain, value) != value)
            land.feature.clear();
    });
}

void MapPane::followMap(const std::vector<Hex>* touched) {
    constexpr std::size_t mostUpdated = 200;
    const WorldMap& map = trek_.map();
    view_->changeScene([&](MapScene& scene) {
        if (touched != nullptr && touched->size() < mostUpdated)
            updateScene(scene, map, trek_.play().library(), *touched);
        else
            scene = sceneOf(map, trek_.play().library(), View::Referee);
        scene.party = scene.party.value_or(map.journey.at); // Where it will set out from.
    });
    for (QAction* action : std::as_const(ofPicture_))
        action->setEnabled(!trek_.map().picture.isEmpty());
    followSelection();
}

void MapPane::followSelection() {
    const Library& library = trek_.play().library();
    const Hex hex = view_->selected();
    const Land& land = trek_.map().landAt(hex);
    QStringList parts = view_->aboutSelected();
    parts << qs(land.feature) << qs(library.titleOf(RecordKind::Region, land.region)) << qs(land.name);
    for (const Site& site : land.sites)
        parts << qs(site.label);
    parts << qs(land.note).simplified();
    parts.removeAll({});
    if (view_->scene().find(hex) == nullptr)
        parts << (trek_.map().journey.isPlaced
                      ? tr("Unknown. Double-click a hex to make for it.")
                      : tr("Choose a heading, or double-click a destination, and click Travel a day."));
    about_->setText(parts.join(QStringLiteral(" · ")));
    view_->setAccessibleDescription(about_->text());
    if (hexDialog_ != nullptr)
        hexDialog_->setHex(hex);
}

void MapPane::editHex() {
    if (hexDialog_ == nullptr)
        hexDialog_ = new HexDialog(trek_, this);
    hexDialog_->show();
    hexDialog_->setHex(view_->selected());
    hexDialog_->activateWindow();
}

void MapPane::showPlayersMap() {
    if (playersMap_ == nullptr)
        playersMap_ = new PlayersMap(trek_, this);
    playersMap_->show();
    playersMap_->raise();
}

void MapPane::loadPicture(const QString& path) {
    inBackground(
        this, [path] { return readMapPicture(path); },
        [this](const Outcome<MapPicture>& picture) {
            news_->sayOnce(picture ? QString() : sentenceFor(picture.error()));
            if (!picture)
                return;
            trek_.setPicture(picture->bytes, firstFit(picture->size, trek_.map().journey));
            fitPicture();
        });
}

void MapPane::fitPicture() {
    if (findChild<FitDialog*>() != nullptr)
        return;
    auto* dialog = new FitDialog(trek_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::finished, this, &MapPane::followBrush);
    view_->setDrag(MapView::Drag::MovesPicture);
    dialog->show();
}

void MapPane::askToExport(View view) {
    const QString name = (view == View::Player ? tr("%1, the players' map") : tr("%1, the referee's map"))
                             .arg(trek_.play().campaign().name());
    QFileDialog dialog(this, tr("Export the map"),
                       QDir(QSettings().value("export/folder", QDir::homePath()).toString()).filePath(name));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(
        {tr("PNG picture") + QStringLiteral(" (*.png)"), tr("SVG drawing") + QStringLiteral(" (*.svg)")});
    dialog.setDefaultSuffix(QStringLiteral("png"));
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&](const QString& filter) { dialog.setDefaultSuffix(filter.right(4).left(3)); });
    if (dialog.exec() == QDialog::Accepted)
        exportMap(dialog.selectedFiles().front(), view);
}

void MapPane::exportMap(const QString& path, View view) {
    const auto write = [path, scene = sceneOf(trek_.map(), trek_.play().library(), view)]() -> Outcome<void> {
        std::string bytes = mapSvg(scene);
        if (bytes.empty())
            return failure(tr("this view of the map is empty"), tr("travel first"));
        if (!path.endsWith(u".svg", Qt::CaseInsensitive)) {
            QBuffer png;
            if (!mapImage(bytes).save(&png, "png"))
                return failure(tr("the map could not be drawn as a picture"), tr("export it as SVG"));
            bytes = png.data().toStdString();
        }
        return saveExport(path, [&](const Sink& sink) { return sink(bytes), Outcome<void>(); });
    };
    inBackground(this, write, [this, path](const Outcome<void>& saved) {
        news_->sayOnce(saved ? tr("Saved as %1.").arg(QDir::toNativeSeparators(path))
                             : sentenceFor(saved.error()));
    });
}

} // namespace outrider
