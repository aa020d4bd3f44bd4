#include "app/widgets/finder.h"

#include "app/widgets/controls.h"
#include "core/support/text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMenuBar>
#include <QStringListModel>
#include <QVBoxLayout>

namespace outrider {

namespace {

QString wordsOf(const QAction& action) {
    return QAction(action.text()).iconText();
}

} // namespace

Finder::Finder(const QMenuBar& menus, const Library& library, QWidget* parent)
    : QDialog(parent), words_(new QLineEdit), lines_(new QStringListModel(this)), list_(new QListView) {
    setObjectName(QStringLiteral("finder"));
    setWindowTitle(tr("Find or roll anything"));
    setAttribute(Qt::WA_DeleteOnClose);
    addActionsOf(menus, {});
    for (const Recipe* recipe : library.recipes())
        items_.push_back(
            {qs(recipe->title), tr("Recipe %1").arg(qs(recipe->id)), {}, recipe->id, recipe->place});
    for (const std::string& id : library.tableIds())
        items_.push_back(
            {qs(library.table(id)->title), tr("Table %1").arg(qs(id)), {}, id, library.table(id)->place});

    words_->setObjectName(QStringLiteral("finderWords"));
    words_->setPlaceholderText(tr("An action, a recipe, a table, or dice such as 3d6"));
    words_->setAccessibleName(words_->placeholderText());
    words_->installEventFilter(this);
    list_->setObjectName(QStringLiteral("found"));
    list_->setAccessibleName(tr("Matches"));
    list_->setModel(lines_);
    list_->setEditTriggers({});
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFocusPolicy(Qt::NoFocus);
    showWhenEmpty(list_, wrappedLabel(tr("Nothing matches. Try fewer letters.")));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(words_);
    layout->addWidget(list_);
    layout->addWidget(
        wrappedLabel(tr("Enter does it or rolls it. Shift+Enter opens a table or a recipe to edit.")));
    resize(84 * fontMetrics().averageCharWidth(), 22 * fontMetrics().height());
    connect(words_, &QLineEdit::textChanged, this, &Finder::search);
    connect(list_, &QListView::clicked, this, [this] { choose(false); });
    search();
}

void Finder::addActionsOf(const QWidget& menu, const QString& path) {
    for (QAction* action : menu.actions()) {
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible())
            continue;
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        if (action->menu() != nullptr)
            addActionsOf(*action->menu(), path.isEmpty()
                                              ? wordsOf(*action)
                                              : QString(path + QStringLiteral(" › ") + wordsOf(*action)));
        else
            items_.push_back({wordsOf(*action),
                              keys.isEmpty() ? path : QString(path + QStringLiteral(", ") + keys), action});
    }
}

void Finder::search() {
    constexpr std::size_t mostListed = 100;
    const QString typed = words_->text().simplified();
    const QStringList words = typed.split(u' ', Qt::SkipEmptyParts);
    // The whole name, then its start, then anywhere in it, then only where it is.
    const auto rank = [&](const Item& item) {
        return item.name.compare(typed, Qt::CaseInsensitive) == 0 || qs(item.what) == typed ? 0
               : item.name.startsWith(typed, Qt::CaseInsensitive)                           ? 1
               : item.name.contains(typed, Qt::CaseInsensitive)                             ? 2
                                                                                            : 3;
    };
    std::vector<std::pair<int, const Item*>> matches;
    for (const Item& item : items_)
        if (std::ranges::all_of(words, [&](const QString& word) {
                return item.name.contains(word, Qt::CaseInsensitive) ||
                       item.where.contains(word, Qt::CaseInsensitive);
            }))
            matches.emplace_back(rank(item), &item);
    std::ranges::sort(matches);
    matches.resize(std::min(matches.size(), mostListed));

    found_.clear();
    if (const auto dice = Expression::parseDice(typed.toStdString()); dice && dice->hasDice())
        found_.push_back({tr("Roll %1").arg(typed), tr("Dice"), {}, typed.toStdString()});
    for (const auto& match : matches)
        found_.push_back(*match.second);
    QStringList lines;
    for (const Item& item : found_)
        lines << item.name + QStringLiteral("   ·   ") + item.where;
    lines_->setStringList(lines);
    list_->setCurrentIndex(lines_->index(0));
}

void Finder::choose(bool edits) {
    if (!list_->currentIndex().isValid())
        return;
    const Item item = found_[static_cast<std::size_t>(list_->currentIndex().row())];
    accept();
    if (item.action)
        QMetaObject::invokeMethod(item.action, &QAction::trigger, Qt::QueuedConnection);
    else if (edits && !item.place.file.isEmpty())
        Q_EMIT editWanted(item.place);
    else if (!item.what.empty())
        Q_EMIT rollWanted(item.what);
}

bool Finder::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    switch (key != nullptr ? key->key() : 0) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: QApplication::sendEvent(list_, event); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter: choose(key->modifiers().testFlag(Qt::ShiftModifier)); return true;
    default: return QDialog::eventFilter(watched, event);
    }
}

} // namespace outrider
