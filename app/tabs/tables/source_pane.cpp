#include "app/tabs/tables/source_pane.h"

#include "app/widgets/controls.h"

#include <QFontDatabase>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QSyntaxHighlighter>
#include <QTextBlock>
#include <QToolTip>

namespace outrider {
namespace {

class YamlHighlighter final : public QSyntaxHighlighter {
public:
    explicit YamlHighlighter(QPlainTextEdit& editor)
        : QSyntaxHighlighter(editor.document()), editor_(editor) {}

protected:
    void highlightBlock(const QString& text) override {
        static const QRegularExpression token(QStringLiteral(
            R"re(("(?:[^"\\]|\\.)*+"?|(?<![\w])'[^']*+'?)|((?<!\S)#.*)|((?:^|(?<=[{,]))\s*+(?:- )?[^\s"'#{}\[\],:][^"#{}\[\],:]*+(?=:(?:\s|$)))|(\{[^{}:"]++\}))re"));
        const bool isDark = editor_.palette().color(QPalette::Base).lightness() < 128;
        const std::array<QColor, 4> colours = {
            QColor(isDark ? 0x9ccc8a : 0x1d6b2c), mutedColour(editor_.palette()),
            QColor(isDark ? 0x8ab8f0 : 0x17509e), QColor(isDark ? 0xe8c783 : 0x8a4b00)};
        for (const QRegularExpressionMatch& match : token.globalMatch(text))
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      colours[static_cast<std::size_t>(match.lastCapturedIndex() - 1)]);
    }

private:
    QPlainTextEdit& editor_;
};

// Qt's editor has one character between lines, and would make its own of these.
QString asQtHasIt(QString text) {
    if (text.contains(u'\r'))
        text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
    text.replace(u'\n', QChar::ParagraphSeparator);
    return text;
}

// The stretch in which two texts differ: where it starts, and its length in each.
struct Difference {
    qsizetype start = 0;
    qsizetype inFirst = 0;
    qsizetype inSecond = 0;
};

Difference differenceOf(const QString& a, const QString& b) {
    const qsizetype start = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
    const qsizetype tail =
        std::mismatch(a.rbegin(), a.rend() - start, b.rbegin(), b.rend() - start).first - a.rbegin();
    return {start, a.size() - start - tail, b.size() - start - tail};
}

// Moves on by `count` of Qt's characters, in which a Windows line ending is one.
qsizetype advanced(const QString& text, qsizetype at, qsizetype count) {
    for (; count > 0; --count)
        at += text[at] == u'\r' && at + 1 < text.size() && text[at + 1] == u'\n' ? 2 : 1;
    return at;
}

} // namespace

void highlightYaml(QPlainTextEdit& editor) {
    editor.setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    editor.setLineWrapMode(QPlainTextEdit::NoWrap);
    new YamlHighlighter(editor);
}

SourcePane::SourcePane(Workspace& workspace, QWidget* parent)
    : QPlainTextEdit(parent), workspace_(workspace) {
    setObjectName(QStringLiteral("source"));
    setAccessibleName(tr("Source"));
    setUndoRedoEnabled(false);
    setTabChangesFocus(true); // YAML forbids tabs.
    highlightYaml(*this);
    more_.setSingleShot(true);
    connect(&more_, &QTimer::timeout, this, &SourcePane::insertSome);
    connect(this, &QPlainTextEdit::textChanged, this, &SourcePane::passOnTyping);
    connect(&workspace_, &Workspace::textChanged, this, &SourcePane::followDocument);
    connect(&workspace_, &Workspace::analysed, this, &SourcePane::markProblems);
}

void SourcePane::setFile(const QString& file) {
    if (std::exchange(file_, file) == file)
        return followDocument();
    const QScopedValueRollback syncing(isSyncing_, true);
    more_.stop();
    clear();
    shown_.clear();
    raw_.clear();
    isSyncing_ = false;
    followDocument();
}

// A pane that is out of sight catches up when it is shown, so a long file opens as quickly as its grid.
void SourcePane::followDocument() {
    if (isSyncing_ || file_.isEmpty() || !isVisible())
        return;
    raw_ = asQtHasIt(shown_ = workspace_.document(file_).text);
    const QString now = document()->toRawText();
    const auto change = differenceOf(now, raw_);
    toInsert_ = raw_.mid(change.start, change.inSecond);
    inserting_ = {};
    if (raw_ != now) {
        inserting_ = QTextCursor(document());
        inserting_.setPosition(static_cast<int>(change.start));
        inserting_.setPosition(static_cast<int>(change.start + change.inFirst), QTextCursor::KeepAnchor);
    }
    isFirstFill_ = isFirstFill_ || now.isEmpty();
    insertSome();
}

// Qt takes a tenth of a second for each megabyte, so a long text goes in between turns of the event loop.
void SourcePane::insertSome() {
    constexpr qsizetype atATime = 200'000;
    if (!inserting_.isNull()) {
        const QScopedValueRollback syncing(isSyncing_, true);
        inserting_.insertText(toInsert_.left(atATime));
        toInsert_.remove(0, atATime);
        if (isFirstFill_ && textCursor() == inserting_)
            moveCursor(QTextCursor::Start);
    }
    setReadOnly(!toInsert_.isEmpty() || workspace_.document(file_).unreadable.has_value());
    if (!toInsert_.isEmpty())
        return more_.start();
    more_.stop();
    if (const QTextCursor end = std::exchange(inserting_, {});
        !std::exchange(isFirstFill_, false) && !end.isNull())
        setTextCursor(end);
    markProblems();
    if (const auto place = std::exchange(wanted_, {}))
        goTo(place->first, place->second);
}

void SourcePane::passOnTyping() {
    if (isSyncing_ || file_.isEmpty() || more_.isActive())
        return;
    const QString typed = document()->toRawText();
    const auto change = differenceOf(std::exchange(raw_, typed), typed);
    if (change.inFirst == 0 && change.inSecond == 0)
        return;
    const qsizetype from = advanced(shown_, 0, change.start);
    const qsizetype firstEnding = shown_.indexOf(u'\n');
    const QString ending =
        firstEnding > 0 && shown_[firstEnding - 1] == u'\r' ? QStringLiteral("\r\n") : QStringLiteral("\n");
    shown_.replace(from, advanced(shown_, from, change.inFirst) - from,
                   typed.mid(change.start, change.inSecond).replace(QChar::ParagraphSeparator, ending));
    const QScopedValueRollback syncing(isSyncing_, true);
    workspace_.type(file_, shown_);
}

void SourcePane::markProblems() {
    constexpr qsizetype mostMarked = 200;
    QList<QTextEdit::ExtraSelection> marks;
    for (const Problem& problem : workspace_.draft()->problems()) {
        const QTextBlock line = problem.place.file == file_
                                    ? document()->findBlockByNumber(problem.place.line - 1)
                                    : QTextBlock();
        if (!line.isValid() || marks.size() >= mostMarked)
            continue;
        QTextEdit::ExtraSelection& mark =
            marks.emplace_back(QTextEdit::ExtraSelection{QTextCursor(line), {}});
        mark.cursor.setPosition(line.position() +
                                std::clamp(problem.place.column - 1, 0, std::max(0, line.length() - 2)));
        mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(QColor(220, 60, 40));
        mark.format.setBackground(QColor(220, 60, 40, 40));
        mark.format.setToolTip(sentenceFor({problem.cause, problem.remedy}));
    }
    setExtraSelections(marks);
}

void SourcePane::goTo(int line, int column) {
    if (!isVisible() || more_.isActive()) {
        wanted_ = {line, column};
        return;
    }
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line - 1, 0, blockCount() - 1));
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(column - 1, 0, block.length() - 1));
    setTextCursor(cursor);
    centerCursor();
}

bool SourcePane::event(QEvent* event) {
    // Undo and redo are left to the window's actions, which have the one stack.
    if (const auto* key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
        return false;
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList tips;
    for (const QTextEdit::ExtraSelection& mark : extraSelections())
        if (mark.cursor.block() == cursorForPosition(help->pos()).block())
            tips << mark.format.toolTip();
    QToolTip::showText(help->globalPos(), plainTip(tips.join(u'\n')), this);
    return true;
}

// A new line starts as far in as the last one.
void SourcePane::keyPressEvent(QKeyEvent* event) {
    if ((event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) || isReadOnly())
        return QPlainTextEdit::keyPressEvent(event);
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    const qsizetype indent = std::ranges::find_if(before, [](QChar c) { return c != u' '; }) - before.begin();
    insertPlainText(u'\n' + QString(indent + (before.trimmed().endsWith(u':') ? 2 : 0), u' '));
    ensureCursorVisible();
}

void SourcePane::showEvent(QShowEvent* event) {
    QPlainTextEdit::showEvent(event);
    followDocument();
}

} // namespace outrider
