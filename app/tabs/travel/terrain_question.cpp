#include "app/tabs/travel/terrain_question.h"

#include "app/widgets/controls.h"
#include "core/support/text.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace outrider {

namespace {

constexpr std::u16string_view keys = u"1234567890abcdefghijklmnopqrstuvwxyz";

} // namespace

TerrainQuestion::TerrainQuestion(Trek& trek, QWidget* parent)
    : QFrame(parent), trek_(trek), question_(wrappedLabel({}, "terrainAsked")), grid_(new QGridLayout) {
    setObjectName(QStringLiteral("terrainQuestion"));
    setFrameShape(StyledPanel);
    setFocusPolicy(Qt::ClickFocus);
    grid_->setSpacing(2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->addWidget(question_);
    column->addLayout(grid_);
    hide();
    connect(&trek_, &Trek::changed, this, &TerrainQuestion::follow);
}

void TerrainQuestion::follow() {
    const auto& hex = trek_.unknown();
    if (!hex && !isHidden() && (hasFocus() || isAncestorOf(window()->focusWidget())))
        parentWidget()->setFocus();
    setVisible(hex.has_value());
    if (!hex)
        return;
    question_->setText(tr("What is the terrain of hex %1? Press its key.").arg(qs(hex->number())));
    setAccessibleName(question_->text());
    listTerrains();
    setFocus();
}

void TerrainQuestion::listTerrains() {
    constexpr int columns = 4;
    const Library& library = trek_.play().library();
    if (std::exchange(terrains_, library.recordIds(RecordKind::Terrain)) == terrains_)
        return;
    qDeleteAll(findChildren<QPushButton*>());
    int place = 0;
    for (const Row* terrain : library.records(RecordKind::Terrain)) {
        const QString title = literalText(qs(terrain->text.tail));
        auto* button = new QPushButton(
            place < std::ssize(keys) ? QString(QChar(keys[place]) + QStringLiteral("  ") + title) : title);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(
            button, &QPushButton::clicked, this, [this, id = terrain->name] { trek_.answer(id); },
            Qt::QueuedConnection);
        grid_->addWidget(button, place / columns, place % columns);
        ++place;
    }
}

void TerrainQuestion::keyPressEvent(QKeyEvent* event) {
    const std::size_t place =
        event->text().size() == 1 ? keys.find(event->text().front().toLower().unicode()) : keys.npos;
    if (place < terrains_.size())
        trek_.answer(std::string(terrains_[place]));
    else if (event->key() == Qt::Key_Escape)
        trek_.dropQuestion();
    else
        QFrame::keyPressEvent(event);
}

} // namespace outrider
