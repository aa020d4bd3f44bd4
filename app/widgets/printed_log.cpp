#include "app/widgets/printed_log.h"

#include "app/widgets/card_view.h"
#include "app/widgets/map_canvas.h"
#include "core/exporters/card_html.h"
#include "core/support/text.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextDocument>

namespace outrider {
namespace {

constexpr double points = 9.5;
constexpr double footerHeight = 28;
constexpr double gap = 10;

// Lays out in screen pixels, which is what the card's style sheet is written in, and scales to the device.
class Pages {
public:
    Pages(QPagedPaintDevice& device, QString footer)
        : device_(device), painter_(&device), footer_(std::move(footer)) {
        scale_ = device.logicalDpiX() / static_cast<double>(QImage(1, 1, QImage::Format_Mono).logicalDpiX());
        size_ = QSizeF(device.width(), device.height()) / scale_ - QSizeF(0, footerHeight);
        font_.setPointSizeF(points);
        palette_.setColor(QPalette::Text, Qt::black);
        palette_.setColor(QPalette::Base, Qt::white);
        style_ = cardStyleSheet(palette_, points) +
                 QStringLiteral("h1 { margin-bottom: 4px; } .boxes { white-space: nowrap; }");
        painter_.scale(scale_, scale_);
    }

    [[nodiscard]] bool isReady() const { return painter_.isActive(); }

    void add(const std::string& html) {
        QTextDocument document;
        fill(document, qs(html));
        // A card longer than a page has to be split, and is given pages of its own to break between lines.
        if (used_ > 0 && used_ + document.size().height() > size_.height())
            turn();
        if (document.size().height() > size_.height())
            document.setPageSize(size_);
        for (int page = 0; page < document.pageCount(); ++page) {
            if (page > 0)
                turn();
            draw(document, {0, used_}, page * size_.height());
        }
        const double bottom = document.documentLayout()->blockBoundingRect(document.lastBlock()).bottom();
        used_ += gap + (document.pageCount() > 1 ? bottom - (document.pageCount() - 1) * size_.height()
                                                 : document.size().height());
    }

    void add(const QImage& image) {
        const QSizeF fitted =
            QSizeF(image.size()).scaled(size_.width(), (size_.height() - used_) * 0.6, Qt::KeepAspectRatio);
        painter_.drawImage(QRectF(QPointF((size_.width() - fitted.width()) / 2, used_), fitted), image);
        used_ += fitted.height() + gap;
    }

    bool finish() {
        drawFooter();
        return painter_.end();
    }

private:
    void fill(QTextDocument& document, const QString& html) const {
        document.setUseDesignMetrics(true);
        document.setDefaultFont(font_);
        document.setDefaultStyleSheet(style_);
        document.setDocumentMargin(0);
        document.setHtml(html);
        document.setTextWidth(size_.width());
    }

    void draw(QTextDocument& document, QPointF at, double from) {
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette = palette_;
        context.clip = QRectF(0, from, size_.width(), size_.height());
        painter_.save();
        painter_.translate(at - QPointF(0, from));
        painter_.setClipRect(context.clip);
        document.documentLayout()->draw(&painter_, context);
        painter_.restore();
    }

    void drawFooter() {
        QTextDocument document;
        fill(document,
             QStringLiteral("<p align=\"center\" class=\"label\">%1</p>")
                 .arg(Core::tr("%1 · page %2").arg(footer_, QString::number(page_)).toHtmlEscaped()));
        draw(document, {0, size_.height() + footerHeight / 3}, 0);
    }

    void turn() {
        drawFooter();
        device_.newPage();
        ++page_;
        used_ = 0;
    }

    QPagedPaintDevice& device_;
    QPainter painter_;
    QString footer_;
    QFont font_;
    QPalette palette_;
    QString style_;
    QSizeF size_;
    double scale_ = 1;
    double used_ = 0;
    int page_ = 1;
};

} // namespace

Outcome<void> printLog(QPagedPaintDevice& device, Campaign& campaign, const LogFilter& filter,
                       const ExportOptions& options, const Progress& progress) {
    const auto failed =
        failure(Core::tr("the pages could not be printed"), Core::tr("check the printer, or export a PDF"));
    Pages pages(device, qs(options.title));
    if (!pages.isReady())
        return failed;
    pages.add("<h1>" + htmlText(options.title) + "</h1><p>" + htmlText(viewName(options.view)) + "</p>");
    if (const QImage map = mapImage(options.mapSvg); !map.isNull())
        pages.add(map);

    LogHeadings headings;
    qint64 done = 0;
    bool goesOn = true;
    auto read = campaign.eachEntry(filter, Campaign::Parts::Cards, [&](const Entry& entry) {
        if (const EntryView view(entry, options.view); !view.isEmpty()) {
            // A heading travels with its first card, so none is left at the foot of a page.
            const auto due = headings.before(view);
            std::string html =
                due.day.empty()
                    ? ""
                    : "<p class=\"note\"><b>" +
                          htmlText(due.evening.empty() ? due.day : due.evening + " · " + due.day) +
                          "</b></p>";
            writeHtmlCard(html, view.datedCard(), view.notes, {.hitPointBoxes = true});
            pages.add(html);
        }
        return goesOn = !progress || progress(++done);
    });
    if (!read)
        return read;
    if (!goesOn)
        return tl::unexpected(cancelled());
    return pages.finish() ? Outcome<void>() : failed;
}

// QPdfWriter reports no error of its own, so it writes to memory and the sink does the saving.
Outcome<void> writePdfLog(Campaign& campaign, const LogFilter& filter, const ExportOptions& options,
                          const Sink& sink, const Progress& progress) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(qs(options.title));
    pdf.setCreator(QStringLiteral("Outrider"));
    pdf.setPageSize(QPageSize(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem
                                  ? QPageSize::Letter
                                  : QPageSize::A4));
    pdf.setPageMargins({16, 14, 16, 10}, QPageLayout::Millimeter);
    auto printed = printLog(pdf, campaign, filter, options, progress);
    if (printed)
        sink({buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
    return printed;
}

} // namespace outrider
