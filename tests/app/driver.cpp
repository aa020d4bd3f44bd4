#include "tests/app/driver.h"

#include "app/models/background.h"
#include "app/models/trace_model.h"
#include "app/widgets/banner.h"
#include "app/widgets/card_view.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextEdit>
#include <QTreeView>

namespace outrider::testing {
namespace {

QWidget* focused() {
    QWidget* widget = QApplication::focusWidget();
    if (widget == nullptr)
        qFatal("nothing has the focus");
    return widget;
}

void clickOn(QAbstractButton& button) {
    if (!button.isVisible() || !button.isEnabled())
        qFatal("the button \"%s\" cannot be clicked", qPrintable(button.text()));
    // A real click outside a popup closes it first.
    if (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
    QTest::mouseClick(&button, Qt::LeftButton, {}, QPoint(8, button.height() / 2));
}

} // namespace

Driver::Driver(const std::function<void()>& prepare) {
    if (prepare)
        prepare();
    open();
}

Driver::~Driver() {
    backgroundPool().waitForDone();
}

void Driver::open() {
    window_ = std::make_unique<MainWindow>(LibraryStore::load({}));
    window_->show();
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(window_.get()))
        qFatal("the window did not open");
    settle();
}

void Driver::restart(const std::function<void()>& meanwhile) {
    window_->close();
    window_.reset();
    if (meanwhile)
        meanwhile();
    open();
}

void Driver::crashAndRestart() {
    std::map<QString, QByteArray> files;
    for (QDirIterator each(dataFolder(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
        if (const QString file = each.next(); !file.endsWith("-shm"))
            files[file] = contentsOf(file);
    window_.reset();
    QTest::qWait(50);
    QDir(dataFolder()).removeRecursively();
    for (const auto& [file, bytes] : files)
        writeFile(file, bytes);
    open();
}

const Result& Driver::result() const {
    const auto& entry = play().current();
    if (!entry)
        qFatal("no card is on show");
    return *entry->result;
}

void Driver::settle() {
    for (int round = 0; round < 4; ++round) {
        backgroundPool().waitForDone();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    for (QAbstractItemModel* model : window_->findChildren<QAbstractItemModel*>())
        if (QByteArray(model->metaObject()->className()).startsWith("outrider") &&
            model->findChild<QAbstractItemModelTester*>() == nullptr &&
            !qEnvironmentVariableIsSet("OUTRIDER_BENCHMARK"))
            new QAbstractItemModelTester(model, model);
    if (QApplication::activeWindow() == nullptr && QApplication::activePopupWidget() == nullptr) {
        window_->activateWindow();
        QCoreApplication::processEvents();
    }
}

void Driver::tab(const char* name) {
    window_->showTab(name);
    settle();
}

void Driver::click(const char* name) {
    clickOn(find<QAbstractButton>(name));
    settle();
}

void Driver::clickText(const char* within, const QString& text) {
    const auto buttons = find<QWidget>(within).findChildren<QAbstractButton*>();
    const auto button = std::ranges::find_if(buttons, [&](const QAbstractButton* each) {
        return each->isVisible() && each->text().startsWith(text);
    });
    if (button == buttons.end())
        qFatal("%s has no button \"%s\"", within, qPrintable(text));
    clickOn(**button);
    settle();
}

void Driver::trigger(const char* action) {
    if (!find<QAction>(action).isEnabled())
        qFatal("the action %s is disabled", action);
    find<QAction>(action).trigger();
    settle();
}

void Driver::choose(const char* combo, const QString& text) {
    const int exact = find<QComboBox>(combo).findText(text);
    const int index = exact >= 0 ? exact : find<QComboBox>(combo).findText(text, Qt::MatchStartsWith);
    if (index < 0)
        qFatal("%s has no choice \"%s\"", combo, qPrintable(text));
    find<QComboBox>(combo).setCurrentIndex(index);
    settle();
}

void Driver::press(const QKeySequence& keys) {
    QWidget* popup = QApplication::activePopupWidget();
    QTest::keySequence(popup != nullptr ? popup : focused(), keys);
    settle();
}

void Driver::sendKeys(const QString& text) {
    for (const QChar each : text)
        QTest::sendKeyEvent(
            QTest::Click,
            QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget() : focused(),
            each.unicode() < 128 ? static_cast<Qt::Key>(each.toUpper().unicode()) : Qt::Key_unknown, each,
            {});
}

void Driver::type(const QString& text) {
    sendKeys(text);
    settle();
}

void Driver::enter(const QString& text) {
    sendKeys(text);
    press(Qt::Key_Return);
}

void Driver::focus(const char* name) {
    auto& widget = find<QWidget>(name);
    widget.activateWindow();
    widget.setFocus();
    settle();
}

void Driver::fill(const char* name, const QString& text) {
    focus(name);
    press(QKeySequence::SelectAll);
    press(Qt::Key_Backspace);
    type(text);
}

void Driver::selectLine(const std::string& path) {
    if (!find<QTreeView>("trace").isVisible())
        trigger("showTrace");
    auto& tree = find<QTreeView>("trace");
    const QModelIndex index = static_cast<TraceModel*>(tree.model())->indexOf(path);
    if (!index.isValid())
        qFatal("there is no line %s", path.c_str());
    focus("trace");
    tree.scrollTo(index);
    tree.setCurrentIndex(index);
    settle();
}

void Driver::typeDice(const std::string& path, const QString& number) {
    selectLine(path);
    enter(number);
}

void Driver::selectCell(const char* view, int row, int column) {
    focus(view);
    auto& cells = find<QAbstractItemView>(view);
    cells.selectionModel()->setCurrentIndex(cells.model()->index(row, column),
                                            QItemSelectionModel::ClearAndSelect |
                                                (cells.selectionBehavior() == QAbstractItemView::SelectRows
                                                     ? QItemSelectionModel::Rows
                                                     : QItemSelectionModel::NoUpdate));
    settle();
}

QString Driver::text(const char* name) const {
    auto& widget = find<QWidget>(name);
    if (auto* card = qobject_cast<CardView*>(&widget))
        card->finishDrawing();
    if (!widget.isVisible())
        return {};
    if (const auto* banner = qobject_cast<const Banner*>(&widget))
        return banner->message();
    return widget.property(widget.property("plainText").isValid() ? "plainText" : "text").toString();
}

QStringList Driver::column(const char* view, int column) const {
    const QAbstractItemModel& model = *find<QAbstractItemView>(view).model();
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row)
        texts << model.index(row, column).data().toString();
    return texts;
}

} // namespace outrider::testing
