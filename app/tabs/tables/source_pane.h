// A file's YAML as text. It mirrors the workspace's document, and has no undo of its own.
#pragma once

#include "app/models/workspace.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace outrider {

class SourcePane : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit SourcePane(Workspace& workspace, QWidget* parent = nullptr);

    void setFile(const QString& file);
    void goTo(int line, int column);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void followDocument();
    void insertSome();
    void passOnTyping();
    void markProblems();

    Workspace& workspace_;
    QString file_;
    QString shown_; // The document's text as the pane last had it, with its own line endings,
    QString raw_;   // and with Qt's.
    QString toInsert_;
    QTextCursor inserting_;
    QTimer more_;
    bool isFirstFill_ = false; // The cursor then stays at the top.
    bool isSyncing_ = false;
    std::optional<std::pair<int, int>> wanted_;
};

// Colours the keys, comments, quoted text and references of any YAML document.
void highlightYaml(QPlainTextEdit& editor);

} // namespace outrider
