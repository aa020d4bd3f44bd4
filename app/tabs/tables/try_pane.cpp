#include "app/tabs/tables/try_pane.h"

#include "app/models/background.h"
#include "app/widgets/controls.h"
#include "app/widgets/odds_chart.h"
#include "core/generators/generate.h"
#include "core/support/text.h"

#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QStringListModel>

namespace outrider {
namespace {

// The paths of a recipe's fields, through its own groups and the first item of each repeat.
void addPaths(const Fields& fields, std::size_t first, const std::string& parent,
              QList<std::pair<QString, QVariant>>& paths) {
    for (std::size_t slot = first; slot < fields.size(); ++slot) {
        const Field& field = fields[slot];
        const std::string path =
            childPath(parent, field.name) + (field.type.kind == Kind::List && field.step.fields ? ".1" : "");
        if (!field.hidden && field.step.fields)
            addPaths(*field.step.fields, 0, path, paths);
        else if (!field.hidden && field.type.kind != Kind::Group)
            paths.append({qs(path), qs(path)});
    }
}

} // namespace

TryPane::TryPane(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), what_(new QLineEdit),
      field_(narrowCombo("tryField", tr("Field"))), samples_(new QStringListModel(this)),
      odds_(new OddsChart) {
    what_->setObjectName(QStringLiteral("tryWhat"));
    what_->setPlaceholderText(tr("A table, a recipe or dice"));
    what_->setAccessibleName(what_->placeholderText());
    auto* again = new QPushButton(tr("Roll samples"));
    again->setObjectName(QStringLiteral("rollSamples"));
    auto* samples = new QListView;
    samples->setObjectName(QStringLiteral("samples"));
    samples->setAccessibleName(tr("Sample rolls"));
    samples->setModel(samples_);
    samples->setWordWrap(true);
    samples->setEditTriggers(QAbstractItemView::NoEditTriggers);
    samples->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addLayout(rowOf({what_, field_, again}), 0, 0, 1, 2);
    layout->addWidget(samples, 1, 0);
    layout->addWidget(odds_, 1, 1);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 3);

    connect(what_, &QLineEdit::textEdited, this, &TryPane::followSubject);
    connect(field_, &QComboBox::currentIndexChanged, this, &TryPane::chart);
    connect(again, &QPushButton::clicked, this, [this] {
        seed_ = freshSeed();
        rollSamples();
    });
    connect(&workspace_, &Workspace::analysed, this, &TryPane::followSubject);
}

void TryPane::setItem(const LibraryItem& item) {
    item_ = item;
    what_->setText(item.heading == "tables" || item.heading == "recipes" ? qs(item.id)
                   : item.id.empty()                                     ? QString()
                                                                         : QStringLiteral("encounter"));
    followSubject();
}

// A terrain, a climate or a creature is tried as the encounter that it gives.
Request TryPane::request() const {
    Request request{what_->text().trimmed().toStdString(), seed_};
    const std::string input =
        item_.heading == "bestiary" ? "monster" : item_.heading.substr(0, item_.heading.size() - 1);
    if (const Recipe* recipe = workspace_.draft()->recipe(request.what);
        recipe != nullptr && recipe->input(input) != nullptr)
        request.inputs[input] = item_.id;
    return request;
}

void TryPane::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    followSubject();
}

void TryPane::followSubject() {
    if (!isVisible())
        return;
    QList<std::pair<QString, QVariant>> paths;
    if (const Recipe* recipe = workspace_.draft()->recipe(request().what))
        addPaths(recipe->fields, recipe->inputs.size(), {}, paths);
    const bool wasOther = field_->count() != paths.size();
    setChoices(*field_, paths);
    if (const QSignalBlocker quiet(field_); wasOther)
        field_->setCurrentIndex(std::max(0, field_->findText(QStringLiteral("creature"))));
    field_->setVisible(!paths.isEmpty());
    chart();
    rollSamples();
}

void TryPane::chart() {
    if (request().what.empty())
        odds_->clear();
    else
        odds_->chart(workspace_.draft(), request(), field_->currentText().toStdString());
}

void TryPane::rollSamples() {
    const auto roll = [library = workspace_.draft(), request = request()] {
        constexpr int count = 12;
        QStringList lines;
        for (int i = 0; i < count && !request.what.empty(); ++i) {
            Request each = request;
            each.seed = seedAt(request.seed, i);
            const auto result = generate(*library, each);
            lines << (result ? qs(result->card.headline).left(300) : sentenceFor({result.error().cause, {}}));
        }
        return lines;
    };
    inBackground(this, roll, [this, what = request().what](const QStringList& lines) {
        if (what == request().what)
            samples_->setStringList(lines);
    });
}

} // namespace outrider
