#include "app/widgets/party_dialog.h"

#include "app/models/party_model.h"
#include "app/widgets/banner.h"
#include "app/widgets/choice_delegate.h"
#include "app/widgets/controls.h"
#include "app/widgets/editing.h"

#include <QHeaderView>
#include <QTableView>

namespace outrider {

PartyDialog::PartyDialog(Play& play, QWidget* parent) : QDialog(parent) {
    setObjectName(QStringLiteral("partyDialog"));
    setWindowTitle(tr("The party"));
    auto* model = new PartyModel(play, this);
    auto* table = new Editing<QTableView>;
    table->setObjectName(QStringLiteral("party"));
    table->setAccessibleName(windowTitle());
    table->setModel(model);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(PartyModel::Name, QHeaderView::Stretch);
    table->horizontalHeader()->setSectionResizeMode(PartyModel::Class, QHeaderView::Stretch);
    const auto classes = [&play](const QModelIndex& /*index*/) {
        QStringList names;
        for (const Creature* creature : play.library().creatures())
            if (creature->line.numberAt("later_hp"))
                names << qs(labelFor(creature->line.name));
        return names;
    };
    ChoiceDelegate::serve(*table, PartyModel::Class, classes);
    showWhenEmpty(
        table,
        wrappedLabel(
            tr("Add the adventurers, and encounters can be matched to them and battles start with them.")));

    const auto add = [=](bool isHireling) {
        table->commit();
        model->add(isHireling);
        table->setCurrentIndex(model->index(model->rowCount() - 1, PartyModel::Name));
        table->startEditing(table->currentIndex());
    };
    const QList<QAction*> actions{
        makeAction(this, "addAdventurer", tr("Add &adventurer"), Qt::Key_Insert, [=] { add(false); }),
        makeAction(this, "addHireling", tr("Add &hireling"), Qt::SHIFT | Qt::Key_Insert, [=] { add(true); }),
        makeAction(this, "removeMember", tr("&Remove"), Qt::CTRL | Qt::Key_Delete,
                   [=] {
                       QSet<int> rows;
                       for (const QModelIndex& index : table->selectionModel()->selectedIndexes())
                           rows << index.row();
                       model->remove(rows.values());
                   }),
        makeAction(this, "healParty", tr("Heal the &living"), {}, [=] { model->healAll(); }),
        makeAction(this, "closeParty", tr("Close"), {},
                   [this, table] {
                       table->commit();
                       close();
                   }),
        makeAction(this, "undoParty", tr("Undo"), QKeySequence::Undo, [&play] { play.undoStack().undo(); })};
    addActions(actions);

    auto* refusal = new Banner("partyRefusal");
    QLabel* totals = wrappedLabel({}, "partyTotals");
    const auto follow = [&play, totals, refusal] {
        const Party party = play.party();
        refusal->say({});
        totals->setText(tr("Hit dice in all: %1. The best reaction modifier among the adventurers is the "
                           "speaker's; it is added to a d100.")
                            .arg(party.hitDice()));
    };
    connect(&play, &Play::stateChanged, this, follow);
    connect(&play, &Play::refused, this, [this, refusal](const Problem& problem) {
        if (isActiveWindow())
            refusal->say(sentenceFor(problem));
    });
    follow();

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(refusal);
    layout->addWidget(table, 1);
    layout->addWidget(totals);
    layout->addLayout(rowOf({buttonFor(actions[0]), buttonFor(actions[1]), buttonFor(actions[2]),
                             buttonFor(actions[3]), nullptr, buttonFor(actions[4])}));
    resize(112 * fontMetrics().averageCharWidth(), 24 * fontMetrics().height());
}

} // namespace outrider
