// Exports the log: which entries, for whom, and in what format, with a preview of the result.
#pragma once

#include "app/models/play.h"
#include "core/exporters/log_writer.h"

#include <QDialog>

#include <atomic>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QRadioButton;
class QTextBrowser;

namespace outrider {

class Banner;

class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Play& play, const LogFilter& shown, const std::vector<EntryId>& selected,
                 QWidget* parent = nullptr);
    ~ExportDialog() override;

    // Starts from PDF, with Print as the default button. Whose view it is stays the referee's to choose
    // first.
    void offerPrinting();
    void reject() override;

private:
    struct Job {
        std::atomic<qint64> done = 0;
        std::atomic<bool> isCancelled = false;
    };
    using Work = std::function<Outcome<void>(Campaign&, const Progress&)>;

    void layOut();
    [[nodiscard]] LogFilter filter() const;
    [[nodiscard]] ExportOptions options() const;
    [[nodiscard]] bool isPdf() const;
    // Gives options() with the map in them, and is safe off the window's thread.
    [[nodiscard]] std::function<Outcome<ExportOptions>(Campaign&)> withMap() const;
    void followChoices();
    void showPreview();
    void browse();
    void print();
    void save(bool mayReplace);
    void copy();
    void copyNextPart();
    void run(Work work, std::function<void()> succeeded);

    Play& play_;
    std::vector<LogFilter> scopes_;
    QComboBox* scope_;
    QComboBox* format_;
    QRadioButton* referee_;
    QRadioButton* players_;
    QLabel* viewNote_;
    QTextBrowser* preview_;
    QLineEdit* path_;
    View namedFor_ = View::Referee;
    Banner* message_;
    QProgressBar* progress_;
    QPushButton* copy_;
    QPushButton* print_;
    QPushButton* save_;
    QPushButton* close_;
    QTimer ticking_;
    std::shared_ptr<Job> job_;
    QStringList parts_;
    int partsCopied_ = 0;
};

} // namespace outrider
