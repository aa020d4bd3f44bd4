// The log, with its search and filters, and the notes on the card on show.
#pragma once

#include "app/widgets/log_list.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QToolButton;

namespace outrider {

class LogPanel : public QWidget {
    Q_OBJECT

public:
    explicit LogPanel(Play& play, QWidget* parent = nullptr);

    [[nodiscard]] LogList& list() const { return *list_; }
    void focusSearch();
    void focusNote();
    [[nodiscard]] QSize sizeHint() const override;

private:
    QWidget* makeFilters();
    QPlainTextEdit* makeNote(const char* name, const QString& hint);
    void fillFilters();
    void applyFilter();
    void followCard();
    void storeNotes();

    Play& play_;
    QLineEdit* search_;
    QLabel* hint_;
    LogList* list_;
    QToolButton* filterButton_;
    QComboBox* status_ = nullptr;
    QComboBox* kind_ = nullptr;
    QComboBox* terrain_ = nullptr;
    QComboBox* evening_ = nullptr;
    QCheckBox* starred_ = nullptr;
    QPlainTextEdit* privateNote_;
    QPlainTextEdit* sharedNote_;
    QTimer typing_;
    EntryId noted_ = 0;
};

} // namespace outrider
