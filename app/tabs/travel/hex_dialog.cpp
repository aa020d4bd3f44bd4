#include "app/tabs/travel/hex_dialog.h"

#include "app/widgets/controls.h"
#include "core/support/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace outrider {

HexDialog::HexDialog(Trek& trek, QWidget* parent)
    : QDialog(parent), trek_(trek), name_(new QLineEdit),
      sharesName_(new QCheckBox(tr("The name goes on the players' map"))),
      terrain_(recordBox("hexTerrain", tr("Terrain"), &Land::terrain)),
      region_(recordBox("hexRegion", tr("Region"), &Land::region)),
      climate_(recordBox("hexClimate", tr("Climate"), &Land::climate)),
      road_(new QCheckBox(tr("A road runs through it"))),
      seen_(new QCheckBox(tr("The hex is on the players' map"))),
      table_(recordBox("hexTable", tr("Encounter table"), &Land::table)), note_(new QPlainTextEdit) {
    setObjectName(QStringLiteral("hexDialog"));
    name_->setObjectName(QStringLiteral("hexName"));
    note_->setObjectName(QStringLiteral("hexNote"));
    note_->setPlaceholderText(tr("For you alone. Travel stops to show it when the party enters the hex."));
    note_->setTabChangesFocus(true);
    auto* close = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name"), name_);
    form->addRow(QString(), sharesName_);
    form->addRow(tr("N&ote"), note_);
    form->addRow(tr("&Terrain"), terrain_);
    form->addRow(tr("&Region"), region_);
    form->addRow(tr("C&limate"), climate_);
    form->addRow(tr("&Encounter table"), table_);
    form->addRow(QString(), road_);
    form->addRow(QString(), seen_);
    form->addRow(close);

    for (const auto& [box, flag] :
         {std::pair(sharesName_, &Land::sharesName), {road_, &Land::hasRoad}, {seen_, &Land::isSeen}})
        connect(box, &QCheckBox::clicked, this, [this, flag = flag](bool on) {
            trek_.editLand({hex_}, tr("Edit a hex"), [&](Land& land) { land.*flag = on; });
        });
    typing_.setSingleShot(true);
    typing_.setInterval(700);
    connect(&typing_, &QTimer::timeout, this, [this] { typing_.start(), storeTyping(); });
    connect(name_, &QLineEdit::textEdited, &typing_, qOverload<>(&QTimer::start));
    connect(note_, &QPlainTextEdit::textChanged, &typing_, qOverload<>(&QTimer::start));
    connect(close, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&trek_.play(), &Play::settling, this, &HexDialog::storeTyping);
    connect(&trek_, &Trek::changed, this, &HexDialog::follow);
    connect(&trek_.play().tables(), &LibraryStore::changed, this, &HexDialog::follow);
}

QComboBox* HexDialog::recordBox(const char* name, const QString& label, std::string Land::*figure) {
    QComboBox* box = narrowCombo(name, label);
    connect(box, &QComboBox::currentIndexChanged, this, [=, this] {
        const std::string chosen = box->currentData().toString().toStdString();
        trek_.editLand({hex_}, tr("Edit a hex"), [&](Land& land) { land.*figure = chosen; });
    });
    return box;
}

void HexDialog::setHex(Hex hex) {
    storeTyping();
    hex_ = hex;
    follow();
}

// The timer runs for just as long as there is typing that is not stored.
void HexDialog::storeTyping() {
    if (!typing_.isActive())
        return;
    typing_.stop();
    const std::string name = name_->text().trimmed().toStdString();
    const std::string note = note_->toPlainText().trimmed().toStdString();
    trek_.editLand({hex_}, tr("Edit a hex"), [&](Land& land) {
        land.name = name;
        land.note = note;
    });
}

void HexDialog::hideEvent(QHideEvent* event) {
    storeTyping();
    QDialog::hideEvent(event);
}

void HexDialog::follow() {
    if (!isVisible())
        return;
    const Library& library = trek_.play().library();
    const Land& land = trek_.map().landAt(hex_);
    setWindowTitle(tr("Hex %1").arg(qs(hex_.number())));
    const auto show = [](QComboBox* box, QList<std::pair<QString, QVariant>> choices, const QString& blank,
                         const std::string& value) {
        choices.prepend({blank, QString()});
        // What the library no longer has is still the hex's own.
        if (std::ranges::count(choices, QVariant(qs(value)), &std::pair<QString, QVariant>::second) == 0)
            choices.append({qs(value), qs(value)});
        setChoices(*box, choices);
        const QSignalBlocker quiet(box);
        box->setCurrentIndex(box->findData(qs(value)));
    };
    show(terrain_, recordChoices(library, RecordKind::Terrain), tr("Not known"), land.terrain);
    show(region_, recordChoices(library, RecordKind::Region), tr("As the hex before"), land.region);
    show(climate_, recordChoices(library, RecordKind::Climate), tr("As the hex before"), land.climate);
    // The referee's own tables come first.
    QList<std::pair<QString, QVariant>> tables;
    for (const bool isOwn : {true, false})
        for (const std::string& id : library.tableIds())
            if (const Table& table = *library.table(id);
                table.place.isBuiltIn() != isOwn && (isOwn || table.place.file.contains(u"/monsters/")))
                tables.append({qs(table.title), qs(id)});
    show(table_, tables, tr("That of its terrain"), land.table);
    sharesName_->setChecked(land.sharesName);
    road_->setChecked(land.hasRoad);
    seen_->setChecked(land.isSeen);
    if (typing_.isActive())
        return;
    if (name_->text().trimmed() != qs(land.name))
        name_->setText(qs(land.name));
    if (const QSignalBlocker quiet(note_); note_->toPlainText().trimmed() != qs(land.note))
        note_->setPlainText(qs(land.note));
}

} // namespace outrider
