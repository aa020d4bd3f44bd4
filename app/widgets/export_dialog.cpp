#include "app/widgets/export_dialog.h"

#include "app/models/background.h"
#include "app/widgets/banner.h"
#include "app/widgets/card_view.h"
#include "app/widgets/controls.h"
#include "app/widgets/printed_log.h"
#include "core/exporters/map_svg.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMimeData>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>
#include <QStandardPaths>
#include <QTextBrowser>

namespace outrider {
namespace {

// The formats of core, and then PDF.
constexpr int pdfFormat = 5;
constexpr std::array suffixes = {"md", "html", "csv", "jsonl", "txt", "pdf"};
constexpr int entriesPreviewed = 25;

QPushButton* pushButton(const QString& text, const char* name) {
    auto* button = new QPushButton(text);
    button->setObjectName(QLatin1String(name));
    return button;
}

} // namespace

ExportDialog::ExportDialog(Play& play, const LogFilter& shown, const std::vector<EntryId>& selected,
                           QWidget* parent)
    : QDialog(parent), play_(play), scope_(narrowCombo("exportScope", tr("Entries"))),
      format_(narrowCombo("exportFormat", tr("Format"))), referee_(new QRadioButton(tr("The &referee"))),
      players_(new QRadioButton(tr("The &players"))), viewNote_(wrappedLabel({}, "exportView")),
      preview_(new QTextBrowser), path_(new QLineEdit), message_(new Banner("exportMessage")),
      progress_(new QProgressBar), copy_(pushButton(tr("&Copy"), "exportCopy")),
      print_(pushButton(tr("Pr&int…"), "exportPrint")), save_(pushButton(tr("&Save"), "exportSave")),
      close_(pushButton(tr("Close"), "exportClose")) {
    setObjectName(QStringLiteral("exportDialog"));
    setWindowTitle(tr("Export log"));
    setAttribute(Qt::WA_DeleteOnClose);
    const auto addScope = [&](const QString& name, const LogFilter& filter) {
        scope_->addItem(name);
        scopes_.push_back(filter);
    };
    addScope(tr("The whole log"), {});
    if (const auto newest = play.campaign().lines({}, openAbove, 1); !newest.empty())
        addScope(tr("The last evening of play"), {.evening = newest.front().evening});
    if (shown != LogFilter())
        addScope(tr("What the search and filter show"), shown);
    if (selected.size() > 1)
        addScope(tr("The selected entries"), {.status = {}, .ids = selected});
    if (const auto& entry = play.current())
        addScope(tr("The card on show"), {.status = {}, .ids = {entry->id}});
    format_->addItems({tr("Markdown, for Obsidian and GitHub"), tr("HTML page"), tr("CSV, for spreadsheets"),
                       tr("JSON, an entry a line"), tr("Discord text, in parts"),
                       tr("PDF, with hit-point boxes")});
    const QSettings settings;
    format_->setCurrentIndex(std::clamp(settings.value("export/format").toInt(), 0, pdfFormat));
    referee_->setChecked(true);
    layOut();

    connect(scope_, &QComboBox::currentIndexChanged, this, &ExportDialog::followChoices);
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::followChoices);
    connect(players_, &QRadioButton::toggled, this, &ExportDialog::followChoices);
    connect(save_, &QPushButton::clicked, this, [this] { save(false); });
    connect(copy_, &QPushButton::clicked, this, &ExportDialog::copy);
    connect(print_, &QPushButton::clicked, this, &ExportDialog::print);
    connect(close_, &QPushButton::clicked, this, &ExportDialog::reject);
    connect(&ticking_, &QTimer::timeout, this, [this] { progress_->setValue(static_cast<int>(job_->done)); });
    connect(&play.campaign(), &OpenCampaign::switched, this, &QDialog::close);
    followChoices();
}

ExportDialog::~ExportDialog() {
    if (job_)
        job_->isCancelled = true;
}

void ExportDialog::layOut() {
    referee_->setObjectName(QStringLiteral("forReferee"));
    players_->setObjectName(QStringLiteral("forPlayers"));
    preview_->setObjectName(QStringLiteral("exportPreview"));
    preview_->setAccessibleName(tr("Preview"));
    preview_->setTabChangesFocus(true);
    preview_->setOpenLinks(false);
    preview_->document()->setDefaultStyleSheet(cardStyleSheet(palette(), QFontInfo(font()).pointSizeF()));
    path_->setObjectName(QStringLiteral("exportPath"));
    path_->setAccessibleName(tr("File"));
    progress_->setObjectName(QStringLiteral("exportProgress"));
    QFont bold = font();
    bold.setBold(true);
    viewNote_->setFont(bold);
    QPushButton* browseButton = pushButton(tr("&Browse…"), "exportBrowse");
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);

    auto* form = new QFormLayout;
    form->addRow(tr("&Entries"), scope_);
    form->addRow(tr("For"), rowOf({referee_, players_, nullptr}));
    form->addRow(tr("&Format"), format_);
    form->addRow(tr("File"), rowOf({path_, browseButton}));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(viewNote_);
    layout->addWidget(preview_, 1);
    layout->addWidget(message_);
    layout->addWidget(progress_);
    layout->addLayout(rowOf({copy_, print_, nullptr, save_, close_}));
    progress_->hide();
    save_->setDefault(true);
    resize(104 * fontMetrics().averageCharWidth(), 38 * fontMetrics().height());
}

LogFilter ExportDialog::filter() const {
    LogFilter chosen = scopes_[static_cast<std::size_t>(scope_->currentIndex())];
    // The players have not seen what is prepared or discarded, whatever the log is showing.
    chosen.playedOnly = players_->isChecked();
    return chosen;
}

bool ExportDialog::isPdf() const {
    return format_->currentIndex() == pdfFormat;
}

ExportOptions ExportDialog::options() const {
    return {isPdf() ? Format::Html : static_cast<Format>(format_->currentIndex()),
            players_->isChecked() ? View::Player : View::Referee, play_.campaign().name().toStdString()};
}

// Single cards go without the map.
std::function<Outcome<ExportOptions>(Campaign&)> ExportDialog::withMap() const {
    return [options = options(), isWanted = filter().ids.empty(),
            library = play_.tables().library()](Campaign& campaign) {
        return attempt([&] {
            ExportOptions all = options;
            if (isWanted && options.format == Format::Html)
                all.mapSvg = orRefuse(mapSvg(campaign, *library, options.view));
            return all;
        });
    };
}

void ExportDialog::followChoices() {
    const bool isForPlayers = players_->isChecked();
    viewNote_->setText(
        isForPlayers ? tr("The players' view: only what they saw, what you revealed, and shared notes.")
                     : tr("The referee's view: it holds every secret and private note. Do not share it."));
    // The view is in the file's name, so that one is never saved over the other by mistake.
    const QString folder =
        path_->text().isEmpty()
            ? QSettings()
                  .value("export/folder", QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
                  .toString()
            : QFileInfo(path_->text()).path();
    const bool isSameView = std::exchange(namedFor_, options().view) == options().view;
    const QString name = isSameView && !path_->text().isEmpty()
                             ? QFileInfo(path_->text()).completeBaseName()
                             : (isForPlayers ? tr("%1 for the players") : tr("%1 for the referee"))
                                   .arg(play_.campaign().name());
    path_->setText(QDir::toNativeSeparators(
        QDir(QFileInfo(folder).isDir() ? folder : QDir::homePath())
            .filePath(name + u'.' +
                      QLatin1String(suffixes[static_cast<std::size_t>(format_->currentIndex())]))));
    parts_.clear();
    copy_->setText(tr("&Copy"));
    copy_->setEnabled(!isPdf());
    message_->say(play_.campaign().hasUnstored()
                      ? tr("Some entries are not stored yet, and cannot be exported until they are.")
                      : QString());
    showPreview();
}

void ExportDialog::showPreview() {
    Campaign* file = play_.campaign().file();
    std::string text;
    LogFilter first = filter();
    int count = 0;
    if (file != nullptr) {
        first.ids.clear();
        std::ignore = file->eachEntry(filter(), Campaign::Parts::Cards, [&](const Entry& entry) {
            if (++count <= entriesPreviewed)
                first.ids.push_back(entry.id);
            return count <= entriesPreviewed;
        });
        first = {.status = {}, .ids = first.ids};
        if (count > 0)
            std::ignore = exportLog(*file, first, options(),
                                    [&](std::string_view part) { return !text.append(part).empty(); });
    }
    if (options().format == Format::Html)
        preview_->setHtml(qs(text).replace(QStringLiteral("h4>"), QStringLiteral("h2>")));
    else
        preview_->setPlainText(qs(text));
    preview_->setPlaceholderText(tr("There is nothing to export here."));
    if (count > entriesPreviewed)
        viewNote_->setText(viewNote_->text() + u' ' + tr("The preview shows its start."));
}

void ExportDialog::browse() {
    const QString chosen = QFileDialog::getSaveFileName(this, windowTitle(), path_->text());
    if (chosen.isEmpty())
        return;
    path_->setText(QDir::toNativeSeparators(chosen));
    save(true); // The file dialog has already asked about replacing.
}

void ExportDialog::save(bool mayReplace) {
    const QString path = QDir::fromNativeSeparators(path_->text().trimmed());
    if (QFileInfo::exists(path) && !mayReplace)
        return message_->say(
            tr("%1 already exists.").arg(QFileInfo(path).fileName()),
            {{tr("Replace it"), [this, asked = path_->text()] { save(path_->text() == asked); }}});
    run(
        [path, withMap = withMap(), filter = filter(), isPdf = isPdf()](Campaign& campaign,
                                                                        const Progress& progress) {
            return saveExport(path, [&](const Sink& sink) {
                return withMap(campaign).and_then([&](const ExportOptions& options) {
                    return (isPdf ? writePdfLog : exportLog)(campaign, filter, options, sink, progress);
                });
            });
        },
        [this, path] {
            QSettings settings;
            settings.setValue("export/folder", QFileInfo(path).absolutePath());
            settings.setValue("export/format", format_->currentIndex());
            message_->say(tr("Saved as %1.").arg(QDir::toNativeSeparators(path)));
        });
}

void ExportDialog::copy() {
    if (!parts_.isEmpty())
        return copyNextPart();
    auto text = std::make_shared<std::string>();
    run(
        [text, filter = filter(), options = options()](Campaign& campaign, const Progress& progress) {
            return exportLog(
                campaign, filter, options, [&](std::string_view part) { return text->append(part), true; },
                progress);
        },
        [this, text, format = options().format] {
            if (format == Format::Discord) {
                parts_ = discordParts(qs(*text));
                partsCopied_ = 0;
                return copyNextPart();
            }
            auto* data = new QMimeData;
            data->setText(qs(*text));
            if (format == Format::Html)
                data->setHtml(data->text());
            QApplication::clipboard()->setMimeData(data);
            message_->say(tr("Copied."));
        });
}

void ExportDialog::copyNextPart() {
    if (parts_.isEmpty())
        return;
    QApplication::clipboard()->setText(parts_[partsCopied_]);
    message_->say(tr("Copied part %1 of %2.").arg(partsCopied_ + 1).arg(parts_.size()));
    partsCopied_ = (partsCopied_ + 1) % static_cast<int>(parts_.size());
    copy_->setText(tr("&Copy part %1").arg(partsCopied_ + 1));
}

void ExportDialog::offerPrinting() {
    format_->setCurrentIndex(pdfFormat);
    print_->setDefault(true);
}

void ExportDialog::print() {
    format_->setCurrentIndex(pdfFormat);
    auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageMargins({16, 14, 16, 10}, QPageLayout::Millimeter);
    if (QPrintDialog(printer.get(), this).exec() != QDialog::Accepted)
        return;
    run(
        [printer, filter = filter(), withMap = withMap()](Campaign& campaign, const Progress& progress) {
            return withMap(campaign).and_then([&](const ExportOptions& options) {
                return printLog(*printer, campaign, filter, options, progress);
            });
        },
        [this] { message_->say(tr("Sent to the printer.")); });
}

// The work has a connection of its own to the campaign, so play can go on meanwhile.
void ExportDialog::run(Work work, std::function<void()> succeeded) {
    const auto setBusy = [this](bool busy) {
        for (QWidget* control :
             std::initializer_list<QWidget*>{scope_, format_, referee_, players_, print_, save_})
            control->setEnabled(!busy);
        copy_->setEnabled(!busy && !isPdf());
        close_->setText(busy ? tr("Cancel") : tr("Close"));
        progress_->setVisible(busy);
    };
    if (job_)
        return;
    play_.settle();
    message_->say({});
    Campaign* file = play_.campaign().file();
    progress_->setRange(0, file != nullptr ? static_cast<int>(file->count(filter()).value_or(0)) : 0);
    progress_->setValue(0);
    setBusy(true);
    job_ = std::make_shared<Job>();
    ticking_.start(100);
    inBackground(
        this,
        [job = job_, path = play_.campaign().path(), work = std::move(work)] {
            return Campaign::open(path, Campaign::Open::Existing)
                .and_then([&](const std::unique_ptr<Campaign>& campaign) {
                    return work(*campaign, [&](qint64 done) {
                        job->done = done;
                        return !job->isCancelled;
                    });
                });
        },
        [this, setBusy, succeeded = std::move(succeeded)](const Outcome<void>& outcome) {
            ticking_.stop();
            job_.reset();
            setBusy(false);
            if (outcome)
                succeeded();
            else
                message_->say(sentenceFor(outcome.error()));
        });
}

void ExportDialog::reject() {
    if (job_)
        job_->isCancelled = true;
    else
        QDialog::reject();
}

} // namespace outrider
