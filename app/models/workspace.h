// The referee's table files, open for editing. A file's text is the document: the grid, the forms and the
// source pane all change that text, through one undo stack. Nothing here overwrites another editor's work.
#pragma once

#include "app/models/library_store.h"
#include "core/library/library_edits.h"

#include <QUndoStack>

namespace outrider {

// A table, recipe or the like. With no id, it is the file as a whole.
struct LibraryItem {
    QString file;
    std::string heading = {};
    std::string id = {};

    [[nodiscard]] bool isBuiltIn() const { return Place{file}.isBuiltIn(); }
    bool operator==(const LibraryItem&) const = default;
};

struct Document {
    QString text;
    QString saved;                 // What is on the disk, which is nothing if there is no file.
    QString untouched;             // For the copy of a built-in that is only being looked at, its text.
    std::optional<QString> theirs; // What another editor has written since `text` was changed here.
    std::optional<Problem> unreadable;
    std::shared_ptr<const ParsedYaml> parsed; // Null while it lags behind the text.
    std::shared_ptr<const ParsedYaml> listed; // The last tree that could be parsed,
    QString listedText;                       // and its text.

    [[nodiscard]] bool isOnlyLookedAt() const { return saved.isEmpty() && text == untouched; }
    [[nodiscard]] bool isDirty() const { return text != saved && !isOnlyLookedAt(); }
};

class Workspace : public QObject {
    Q_OBJECT

public:
    using TreeEdit = std::function<void(YamlNode&)>;
    // A change to the library as a whole is saved at once, and so is undoing it. Edits within a table wait.
    enum class Saving : std::uint8_t { Later, Now };

    explicit Workspace(LibraryStore& store, QObject* parent = nullptr);
    ~Workspace() override;

    // True if an earlier run left work unsaved.
    static bool hasDrafts();

    [[nodiscard]] QUndoStack& undoStack() { return undo_; }
    [[nodiscard]] const std::vector<SourceFile>& builtIn() const { return builtIn_; }
    [[nodiscard]] const std::map<QString, Document>& documents() const { return documents_; }
    [[nodiscard]] const Document& document(const QString& file) { return documents_[file]; }
    [[nodiscard]] bool isDirty() const;
    // True if the last attempt to save failed.
    [[nodiscard]] bool isSaveFailing() const { return lastSaveFailure_.has_value(); }

    // The tree of a personal or built-in file as it now is. It parses the file if it has to.
    std::shared_ptr<const ParsedYaml> parsed(const QString& file);
    // The library with every unsaved edit in it. draft() can lag a moment behind them.
    [[nodiscard]] const std::shared_ptr<const Library>& draft() const { return draft_; }
    [[nodiscard]] bool isAnalysed() const { return analysed_ == revision_; }
    // Calls `action` once it does not lag, which may be at once, unless `context` has gone by then.
    void whenAnalysed(const QObject* context, const std::function<void()>& action);
    // False while parsed() may have a whole file to parse.
    [[nodiscard]] bool isParsed() const;

    // What is edited when this is chosen. For a built-in that is the referee's copy, made if need be.
    LibraryItem editable(const LibraryItem& item);
    // The built-in with this item's id, or nothing.
    [[nodiscard]] std::optional<LibraryItem> originalOf(const LibraryItem& item) const;
    [[nodiscard]] QString textOfItem(const LibraryItem& item);
    [[nodiscard]] QString unusedPath(const std::string& title) const;

    void type(const QString& file, QString text);
    Outcome<void> editItem(const QString& words, const LibraryItem& item, const TreeEdit& change);
    // The edits are made on another thread.
    Outcome<void> edit(const QString& words, const std::map<QString, TreeEdit>& edits,
                       Saving saving = Saving::Now);
    // Saves it at once. `parsed` is the text's tree, if the caller has it.
    Outcome<void> replace(const QString& words, const QString& file, const QString& text,
                          std::shared_ptr<const ParsedYaml> parsed = {});

    Outcome<void> saveAll();
    // Settles a conflict with another editor. Either way, undo brings the other text back.
    Outcome<void> keepMine(const QString& file);
    void takeTheirs(const QString& file);
    void rescan();

Q_SIGNALS:
    void textChanged(const QString& file);
    // The draft has caught up with the text.
    void analysed();
    // Something was saved, or is in conflict.
    void statusChanged();
    void saveFailed(const outrider::Problem& problem);
    // An undo or a redo has changed this file, which may not be the one on show.
    void revisited(const QString& file);

private:
    class Step;

    void setText(const QString& file, const QString& text, std::shared_ptr<const ParsedYaml> parsed);
    // With its tree. Throws Refusal if it has none.
    Document toEdit(const QString& file);
    Outcome<void> save(const QString& file);
    void analyse();
    void keepDrafts();
    void restoreDrafts();

    LibraryStore& store_;
    std::vector<SourceFile> builtIn_;
    std::map<QString, Document> documents_;
    QUndoStack undo_;
    std::shared_ptr<const Library> draft_;
    QTimer keeping_;
    int revision_ = 1;
    int analysed_ = 0;
    bool isAnalysing_ = false;
    std::optional<Problem> lastSaveFailure_;
};

} // namespace outrider
