#include "app/widgets/log_panel.h"

#include "app/widgets/controls.h"
#include "core/exporters/log_writer.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace outrider {

LogPanel::LogPanel(Play& play, QWidget* parent)
    : QWidget(parent), play_(play), search_(new QLineEdit), hint_(wrappedLabel()),
      list_(new LogList(play, {}, hint_)), filterButton_(foldButton(tr("Filter"), "filters")),
      privateNote_(makeNote("privateNote", tr("Private note, for you alone"))),
      sharedNote_(makeNote("sharedNote", tr("Shared note, for the players too"))) {
    search_->setObjectName(QStringLiteral("search"));
    search_->setPlaceholderText(tr("Search the log"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    list_->setObjectName(QStringLiteral("log"));
    list_->setAccessibleName(tr("Log"));
    QWidget* filters = makeFilters();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 6, 6);
    layout->setSpacing(4);
    layout->addLayout(rowOf({search_, filterButton_}));
    layout->addWidget(filters);
    layout->addWidget(list_, 1);
    // The labels stay in sight once there is text, so a secret never goes in the wrong box.
    for (const auto& [label, note] :
         {std::pair(tr("Private note"), privateNote_), std::pair(tr("Shared note"), sharedNote_)}) {
        layout->addWidget(plainLabel(label));
        layout->addWidget(note);
    }
    filters->hide();

    typing_.setSingleShot(true);
    typing_.setInterval(400);
    connect(&typing_, &QTimer::timeout, this, &LogPanel::storeNotes);
    connect(&play_, &Play::settling, this, &LogPanel::storeNotes);
    connect(&play_, &Play::currentChanged, this, &LogPanel::followCard);
    connect(search_, &QLineEdit::textChanged, this, &LogPanel::applyFilter);
    connect(filterButton_, &QToolButton::toggled, this, [this, filters](bool open) {
        filters->setVisible(open);
        fillFilters();
    });
    connect(&play_.campaign(), &OpenCampaign::changed, this, &LogPanel::fillFilters);
    connect(&play_.campaign(), &OpenCampaign::reloaded, this, &LogPanel::fillFilters);
    applyFilter();
    followCard();
}

QSize LogPanel::sizeHint() const {
    return {38 * fontMetrics().averageCharWidth(), 400};
}

QWidget* LogPanel::makeFilters() {
    status_ = narrowCombo("statusFilter", tr("Played, prepared or discarded"));
    kind_ = narrowCombo("kindFilter", tr("Kind"));
    terrain_ = narrowCombo("terrainFilter", tr("Terrain"));
    evening_ = narrowCombo("eveningFilter", tr("Evening of play"));
    starred_ = new QCheckBox(tr("Starred only"));
    starred_->setObjectName(QStringLiteral("starredFilter"));
    setChoices(*status_, {{tr("Played"), static_cast<int>(Status::Played)},
                          {tr("Prepared"), static_cast<int>(Status::Prepared)},
                          {tr("Discarded"), static_cast<int>(Status::Discarded)},
                          {tr("Everything"), -1}});
    auto* filters = new QWidget;
    auto* layout = new QVBoxLayout(filters);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(rowOf({status_, starred_}));
    layout->addLayout(rowOf({kind_, terrain_}));
    layout->addWidget(evening_);
    for (QComboBox* combo : {status_, kind_, terrain_, evening_})
        connect(combo, &QComboBox::currentIndexChanged, this, &LogPanel::applyFilter);
    connect(starred_, &QCheckBox::toggled, this, &LogPanel::applyFilter);
    return filters;
}

QPlainTextEdit* LogPanel::makeNote(const char* name, const QString& hint) {
    auto* note = new QPlainTextEdit;
    note->setObjectName(QLatin1String(name));
    note->setPlaceholderText(hint);
    note->setAccessibleName(hint);
    note->setTabChangesFocus(true);
    note->setFixedHeight(2 * fontMetrics().lineSpacing() + 14);
    connect(note, &QPlainTextEdit::textChanged, this, [this] {
        if (!typing_.isActive())
            typing_.start();
    });
    return note;
}

void LogPanel::fillFilters() {
    Campaign* file = play_.campaign().file();
    if (file == nullptr || (!filterButton_->isChecked() && kind_->count() == 0))
        return;
    const auto fill = [&](QComboBox& combo, Campaign::Facet facet, const QString& any) {
        QList<std::pair<QString, QVariant>> choices{{any, QString()}};
        for (const QString& value : file->facet(facet).value_or(QStringList())) {
            if (facet == Campaign::Facet::Evening)
                choices.insert(1, {eveningHeading(QDate::fromString(value, Qt::ISODate)), value});
            else
                choices.append({value, value});
        }
        setChoices(combo, choices);
    };
    fill(*kind_, Campaign::Facet::Kind, tr("Any kind"));
    fill(*terrain_, Campaign::Facet::Terrain, tr("Any terrain"));
    fill(*evening_, Campaign::Facet::Evening, tr("Any evening"));
    applyFilter();
}

void LogPanel::applyFilter() {
    const int status = status_->currentData().toInt();
    LogFilter filter{.status = status < 0 ? std::nullopt : std::optional(static_cast<Status>(status)),
                     .kind = kind_->currentData().toString(),
                     .terrain = terrain_->currentData().toString(),
                     .evening = QDate::fromString(evening_->currentData().toString(), Qt::ISODate),
                     .starredOnly = starred_->isChecked()};
    filterButton_->setText(filter == LogFilter() ? tr("Filter") : tr("Filter is on"));
    filter.words = search_->text().trimmed();
    hint_->setText(filter == LogFilter() ? tr("Nothing has happened yet. Each roll is kept here.")
                                         : tr("Nothing matches. Change the search or the filter."));
    list_->log().setFilter(filter);
}

void LogPanel::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void LogPanel::focusNote() {
    privateNote_->setFocus();
    privateNote_->moveCursor(QTextCursor::End);
}

void LogPanel::followCard() {
    const auto& entry = play_.current();
    noted_ = entry ? entry->id : 0;
    const auto show = [&](QPlainTextEdit& note, const std::string& text) {
        const QSignalBlocker quiet(note);
        note.setEnabled(entry.has_value());
        if (note.toPlainText() != qs(text))
            note.setPlainText(qs(text));
    };
    show(*privateNote_, entry ? entry->remarks.privateNote : std::string());
    show(*sharedNote_, entry ? entry->remarks.sharedNote : std::string());
}

void LogPanel::storeNotes() {
    typing_.stop();
    if (noted_ != 0)
        play_.changeRemarks(noted_, tr("Note"), [this](Remarks& remarks) {
            remarks.privateNote = privateNote_->toPlainText().toStdString();
            remarks.sharedNote = sharedNote_->toPlainText().toStdString();
        });
}

} // namespace outrider
