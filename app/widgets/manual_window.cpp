#include "app/widgets/manual_window.h"

#include "app/widgets/controls.h"

#include <QFile>
#include <QLineEdit>
#include <QPushButton>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace outrider {

namespace {

// As GitHub makes it from a heading.
QString anchorFor(const QString& heading) {
    return heading.toLower()
        .removeIf([](QChar c) { return !c.isLetterOrNumber() && c != u' ' && c != u'-' && c != u'_'; })
        .replace(u' ', u'-');
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent), page_(new QTextBrowser), search_(new QLineEdit) {
    setObjectName(QStringLiteral("manual"));
    setWindowTitle(tr("Outrider's manual"));
    page_->setObjectName(QStringLiteral("manualPage"));
    page_->setAccessibleName(tr("Manual"));
    page_->setOpenExternalLinks(true);
    page_->document()->setDocumentMargin(18);
    search_->setPlaceholderText(tr("Find on this page"));
    search_->setAccessibleName(search_->placeholderText());
    auto* back = new QPushButton(tr("&Back"));
    auto* contents = new QPushButton(tr("&Contents"));
    for (QPushButton* button : {back, contents})
        button->setAutoDefault(false);
    back->setEnabled(false);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(rowOf({back, contents, nullptr, search_}));
    layout->addWidget(page_);
    resize(128 * fontMetrics().averageCharWidth(), 38 * fontMetrics().height());
    page_->setFocus();

    connect(back, &QPushButton::clicked, page_, &QTextBrowser::backward);
    connect(contents, &QPushButton::clicked, this, [this] { showPage({}); });
    connect(page_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(page_, &QTextBrowser::sourceChanged, this, &ManualWindow::tidyPage);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        if (page_->find(search_->text()))
            return;
        page_->moveCursor(QTextCursor::Start);
        page_->find(search_->text());
    });
}

void ManualWindow::showPage(const QString& name) {
    const QString path = QStringLiteral(":/docs/%1.md").arg(name);
    page_->setSource(
        QUrl(QStringLiteral("qrc") + (QFile::exists(path) ? path : QStringLiteral(":/docs/index.md"))));
}

// Qt's Markdown has no anchors, cramps its tables, and shows pictures at their full size.
void ManualWindow::tidyPage() {
    const double widest = 108.0 * fontMetrics().averageCharWidth();
    QTextDocument& document = *page_->document();
    QTextCursor edit(&document);
    edit.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextCharFormat format = cursor.charFormat();
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        if (QTextImageFormat picture = cursor.charFormat().toImageFormat(); picture.isValid()) {
            picture.setWidth(widest);
            cursor.setCharFormat(picture);
        } else if (QTextBlockFormat heading = block.blockFormat(); heading.headingLevel() > 0) {
            format = {};
            format.setAnchor(true);
            format.setAnchorNames({anchorFor(block.text())});
            cursor.mergeCharFormat(format);
            heading.setTopMargin(14);
            cursor.setBlockFormat(heading);
        }
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setCellSpacing(0);
            format.setBorderCollapse(false);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorder(0.5);
            format.setBorderBrush(palette().mid());
            table->setFormat(format);
        }
    }
    edit.endEditBlock();
    if (page_->source().hasFragment())
        page_->scrollToAnchor(page_->source().fragment());
}

} // namespace outrider
