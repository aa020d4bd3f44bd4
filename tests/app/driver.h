// Drives the real window by object name, with keys and clicks, from a clean profile.
#pragma once

#include "app/main_window.h"
#include "tests/profile.h"

#include <QAbstractItemView>
#include <QTest>

namespace outrider::testing {

// Adds a class of tests to those that main() runs.
int registerTests(std::function<std::unique_ptr<QObject>()> make);
template <class Tests>
int registerTests() {
    return registerTests([] { return std::make_unique<Tests>(); });
}

class Driver {
public:
    // `prepare` can put files in the profile before the window opens.
    explicit Driver(const std::function<void()>& prepare = {});
    Q_DISABLE_COPY_MOVE(Driver)
    ~Driver();

    // `meanwhile` runs while the window is closed.
    void restart(const std::function<void()>& meanwhile = {});
    // Goes on from the files as they are on the disk now, as after a kill.
    void crashAndRestart();

    [[nodiscard]] MainWindow& window() const { return *window_; }
    [[nodiscard]] Play& play() const { return window_->play(); }
    [[nodiscard]] const Result& result() const;
    [[nodiscard]] QString path(const QString& name) const { return profile_.path(name); }

    // The one that is on show, if several have the name.
    template <class T>
    [[nodiscard]] T& find(const char* name) const {
        const auto all = window_->findChildren<T*>(QLatin1String(name));
        if (all.isEmpty())
            qFatal("the window has no %s", name);
        if constexpr (std::is_base_of_v<QWidget, T>)
            if (const auto shown = std::ranges::find_if(all, &QWidget::isVisible); shown != all.end())
                return **shown;
        return *all.front();
    }

    void tab(const char* name);
    void click(const char* name);
    void clickText(const char* within, const QString& text);
    // A menu entry.
    void trigger(const char* action);
    void choose(const char* combo, const QString& text);
    // These go to whatever has the focus.
    void press(const QKeySequence& keys);
    void type(const QString& text);
    void enter(const QString& text);
    void focus(const char* name);
    void fill(const char* name, const QString& text);

    void selectLine(const std::string& path);
    void typeDice(const std::string& path, const QString& number);
    void selectCell(const char* view, int row, int column);

    // Of a label, a banner, a line or a text view. Empty if it is hidden.
    [[nodiscard]] QString text(const char* name) const;
    [[nodiscard]] QString card() const { return text("card"); }
    [[nodiscard]] QStringList column(const char* view, int column = 0) const;

    // Lets queued work finish, in the background too, and puts the model tester on any new model.
    void settle();

private:
    void open();
    static void sendKeys(const QString& text);

    Profile profile_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace outrider::testing

#define VERIFY_HAS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
