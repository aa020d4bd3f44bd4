#include "app/tabs/tables/figure_form.h"

#include "app/widgets/controls.h"
#include "core/support/text.h"

#include <QCheckBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>

namespace outrider {
namespace {

QStringList idsUnder(const Library& library, std::string_view prefix) {
    QStringList names;
    for (const std::string& id : library.tableIds())
        if (id.starts_with(prefix))
            names << qs(id.substr(prefix.size()));
    return names;
}

QString cellText(const Cell& cell) {
    if (const auto* number = std::get_if<Number>(&cell.value))
        return QString::number(*number);
    if (const auto* flag = std::get_if<bool>(&cell.value))
        return QLatin1String(*flag ? "true" : "false");
    if (const auto* dice = std::get_if<Formula>(&cell.value))
        return qs(dice->expression.text);
    const auto* text = std::get_if<Template>(&cell.value);
    return text != nullptr ? qs(text->tail) : QString();
}

} // namespace

FigureForm::FigureForm(Workspace& workspace, QWidget* parent) : QScrollArea(parent), workspace_(workspace) {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    connect(&workspace_, &Workspace::analysed, this, &FigureForm::followAnalysis);
}

std::vector<FigureForm::Figure> FigureForm::creatureFigures() const {
    const Library& library = *workspace_.draft();
    const auto words = [](const char* text) { return QString::fromLatin1(text).split(u' '); };
    return {{"plural", tr("Plural"), {}},
            {"hd", tr("Hit dice"), tr("3, 4+1, 1-1 or 1/2")},
            {"ac", tr("Armour class"), tr("9 is unarmoured, and 3 is plate")},
            {"move", tr("Movement"), tr("120 ft")},
            {"attacks", tr("Attacks"), tr("2 claws 1d4, bite 1d8")},
            {"number", tr("Number met"), tr("2d4")},
            {"morale", tr("Morale"), tr("It stands on this or less on 2d6")},
            {"size", tr("Size"), {}, false, words("tiny small medium large huge")},
            {"special", tr("Special powers"), {}},
            {"sight", tr("First sight"), tr("lean grey {shape|shapes} with yellow eyes")},
            {"habits", tr("Habits"), tr("Picks the table of what it is doing"), false,
             idsUnder(library, "doing/")},
            {"kind",
             tr("Kind"),
             {},
             false,
             words("animal vermin man demi-human humanoid giant dragon lycanthrope undead fey monster "
                   "extraplanar")},
            {"lair", tr("In its lair (%)"), {}},
            {"treasure", tr("Treasure"), {}, false, idsUnder(library, "hoard/")},
            {"surprises", tr("Surprises on 1 to"), tr("Only if unusual")},
            {"surprised", tr("Is surprised on 1 to"), tr("Only if unusual")},
            {"flies", tr("It flies"), {}, true},
            {"talks", tr("It can be parleyed with"), {}, true},
            {"unsuited", tr("It is never found in ruins"), {}, true},
            {"note", tr("Note"), {}}};
}

std::vector<FigureForm::Figure> FigureForm::recordFigures() const {
    const Library& library = *workspace_.draft();
    const RecordKind kind = item_.heading == "terrains"   ? RecordKind::Terrain
                            : item_.heading == "climates" ? RecordKind::Climate
                                                          : RecordKind::Region;
    QStringList others;
    for (const std::string& id : library.recordIds(kind))
        others << qs(id);
    std::vector<Figure> figures{{"title", tr("Title"), {}},
                                {"like", tr("Takes its figures from"), {}, false, others}};
    if (kind != RecordKind::Region)
        figures.push_back({"table", tr("Encounter table"), {}, false, idsUnder(library, "")});
    const std::map<std::string, QString> labels = {{"cover", tr("Each distance d4 loses 1 from")},
                                                   {"evasion", tr("Evasion modifier")},
                                                   {"sighted", tr("Strongholds are seen from")},
                                                   {"mounted", tr("Patrols ride")},
                                                   {"haze", tr("Mist or dust")},
                                                   {"quicksand", tr("Fissures leave quicksand")},
                                                   {"rangers", tr("Ranger commands, in 2")},
                                                   {"lost", tr("Getting lost, in 10")},
                                                   {"veer", tr("Veer: narrow, wide or any")},
                                                   {"going", tr("Going: normal, rugged or very rugged")},
                                                   {"open_ground", tr("Open to carts")},
                                                   {"encounter_one_in", tr("A check meets something 1 in")}};
    const Row* own = library.record(kind, item_.id);
    for (const Row* record = own; record != nullptr; record = record->like) {
        for (const Cell& cell : record->cells) {
            auto figure = std::ranges::find(figures, cell.name, &Figure::key);
            if (figure == figures.end())
                figure = figures.insert(
                    figure, {cell.name,
                             labels.contains(cell.name) ? labels.at(cell.name) : qs(labelFor(cell.name)),
                             {}});
            if (record != own && figure->hint.isEmpty())
                figure->hint = tr("%1, as %2").arg(cellText(cell), qs(record->text.tail));
        }
    }
    std::sort(figures.begin() + (kind == RecordKind::Region ? 2 : 3), figures.end(),
              [](const Figure& a, const Figure& b) { return a.label < b.label; });
    return figures;
}

void FigureForm::setItem(const LibraryItem& item) {
    commit();
    item_ = item;
    boxes_.clear();
    auto* page = new QWidget;
    auto* rows = new QFormLayout(page);
    for (const Figure& figure : item.id.empty()              ? std::vector<Figure>()
                                : item.heading == "bestiary" ? creatureFigures()
                                                             : recordFigures()) {
        QWidget*& box = boxes_[figure.key];
        if (figure.isFlag) {
            auto* check = new QCheckBox(figure.label);
            connect(check, &QCheckBox::clicked, this, [this, key = figure.key](bool on) {
                set(key, on                             ? QStringLiteral("true")
                         : workspace_.originalOf(item_) ? QStringLiteral("false")
                                                        : QString());
            });
            rows->addRow(QString(), box = check);
        } else {
            auto* line = new QLineEdit;
            line->setPlaceholderText(figure.hint);
            line->setAccessibleName(figure.label);
            if (!figure.choices.isEmpty()) {
                line->setCompleter(new QCompleter(figure.choices, line));
                line->completer()->setCompletionMode(figure.choices.size() > 25
                                                         ? QCompleter::PopupCompletion
                                                         : QCompleter::UnfilteredPopupCompletion);
            }
            connect(line, &QLineEdit::editingFinished, this, &FigureForm::commit);
            rows->addRow(plainLabel(figure.label), box = line);
        }
        box->setObjectName(qs("figure_" + figure.key));
    }
    setWidget(page);
    setFocusProxy(boxes_.contains("hd") ? boxes_["hd"] : nullptr);
    follow();
}

// A record that is new, or is now like another, turns out to have more figures.
void FigureForm::followAnalysis() {
    const auto hasBox = [this](const Figure& figure) { return boxes_.contains(figure.key); };
    if (boxes_.empty() || item_.heading == "bestiary" || std::ranges::all_of(recordFigures(), hasBox))
        return follow();
    const auto focused = std::ranges::find_if(boxes_, [](const auto& box) { return box.second->hasFocus(); });
    const std::string key = focused != boxes_.end() ? focused->first : "";
    setItem(LibraryItem(item_));
    if (boxes_.contains(key))
        boxes_[key]->setFocus();
}

void FigureForm::follow() {
    if (boxes_.empty())
        return;
    const auto tree = workspace_.parsed(item_.file);
    const YamlEntry* entry = findItem(tree->root, item_.heading, item_.id);
    for (const auto& [key, box] : boxes_) {
        const YamlNode* value = entry != nullptr ? entry->value.find(key) : nullptr;
        QString fault;
        for (const Problem& problem : workspace_.draft()->problems())
            if (value != nullptr && problem.place == Place{item_.file, value->line, value->column})
                fault = sentenceFor({problem.cause, problem.remedy});
        box->setToolTip(plainTip(fault));
        box->setStyleSheet(fault.isEmpty() ? QString()
                                           : QStringLiteral("QLineEdit { border: 2px dashed #dc3c28; }"));
        box->setEnabled(entry != nullptr);
        const QString text = value != nullptr ? qs(value->text) : QString();
        if (auto* check = qobject_cast<QCheckBox*>(box))
            check->setChecked(toFlag(text.toStdString()).value_or(false));
        else if (auto* line = static_cast<QLineEdit*>(box); !line->isModified() && line->text() != text)
            line->setText(text);
    }
    if (item_.heading != "bestiary")
        for (const Figure& figure : recordFigures())
            if (auto* line =
                    qobject_cast<QLineEdit*>(boxes_.contains(figure.key) ? boxes_[figure.key] : nullptr))
                line->setPlaceholderText(figure.hint);
}

void FigureForm::commit() {
    for (const auto& [key, box] : boxes_) {
        if (auto* line = qobject_cast<QLineEdit*>(box); line != nullptr && line->isModified()) {
            line->setModified(false);
            set(key, line->text().trimmed());
        }
    }
}

void FigureForm::set(const std::string& key, const QString& value) {
    const auto changed = workspace_.editItem(tr("Change a figure"), item_, [&](YamlNode& node) {
        if (value.isEmpty())
            removeKey(node, key);
        else
            setKey(node, key, yamlScalar(value.toStdString()));
    });
    if (!changed)
        Q_EMIT refused(changed.error());
}

} // namespace outrider
