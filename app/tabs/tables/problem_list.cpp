#include "app/tabs/tables/problem_list.h"

#include "app/models/mends.h"
#include "app/widgets/controls.h"

#include <QHeaderView>
#include <QPushButton>
#include <QStandardItemModel>

namespace outrider {

ProblemList::ProblemList(Workspace& workspace, QWidget* parent)
    : QTreeView(parent), workspace_(workspace), model_(new QStandardItemModel(0, 2, this)) {
    setObjectName(QStringLiteral("problems"));
    setAccessibleName(tr("Problems"));
    setModel(model_);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setEditTriggers(NoEditTriggers);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    showWhenEmpty(this, wrappedLabel(tr("No problems.")));
    const auto choose = [this](const QModelIndex& index) {
        Q_EMIT chosen(problems_[static_cast<std::size_t>(index.row())].place);
    };
    connect(this, &QTreeView::clicked, this, choose);
    connect(this, &QTreeView::activated, this, choose);
    connect(header(), &QHeaderView::sectionResized, this, &ProblemList::scheduleDelayedItemsLayout);
    connect(&workspace_, &Workspace::analysed, this, &ProblemList::follow);
}

void ProblemList::setFile(const QString& file) {
    if (std::exchange(file_, file) != file && workspace_.isAnalysed())
        follow();
}

void ProblemList::follow() {
    constexpr std::size_t mostListed = 50;
    const auto& all = workspace_.draft()->problems();
    std::vector<Problem> problems(all.begin(), all.end());
    std::ranges::stable_sort(problems, {}, [&](const Problem& problem) {
        return std::tuple(problem.place.file != file_, problem.place.file, problem.place.line);
    });
    Q_EMIT countChanged(static_cast<int>(problems.size()));
    problems.resize(std::min(problems.size(), mostListed));
    if (!workspace_.isAnalysed() || std::exchange(problems_, problems) == problems)
        return;

    model_->setRowCount(0);
    int widest = 0;
    const auto mends = mendsFor(workspace_, problems_);
    for (std::size_t i = 0; i < problems_.size(); ++i) {
        const bool isError = problems_[i].severity == Severity::Error;
        model_->appendRow(
            {new QStandardItem(style()->standardIcon(isError ? QStyle::SP_MessageBoxWarning
                                                             : QStyle::SP_MessageBoxInformation),
                               sentenceFor(problems_[i])),
             new QStandardItem});
        const auto& mend = mends[i];
        if (!mend)
            continue;
        auto* button = new QPushButton(literalText(mend->words));
        button->setObjectName(QStringLiteral("mend"));
        button->setFixedHeight(button->sizeHint().height());
        connect(button, &QPushButton::clicked, this, [this, apply = mend->apply] {
            // A mend was planned for the text as it was analysed.
            if (const auto mended = workspace_.isAnalysed() ? apply() : Outcome<void>(); !mended)
                Q_EMIT refused(mended.error());
        });
        widest = std::max(widest, button->sizeHint().width());
        setIndexWidget(model_->index(static_cast<int>(i), 1), button);
    }
    setColumnWidth(1, widest);
}

} // namespace outrider
