#include "app/widgets/card_pane.h"

#include "app/widgets/banner.h"
#include "app/widgets/card_view.h"
#include "app/widgets/controls.h"
#include "app/widgets/form_words.h"
#include "app/widgets/input_form.h"
#include "app/widgets/line_label.h"
#include "app/widgets/trace_pane.h"
#include "core/campaign/standing.h"
#include "core/exporters/log_writer.h"
#include "core/generators/overrule.h"
#include "core/travel/sites.h"

#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QWidgetAction>

namespace outrider {

namespace {

// The first name on the card that can be overruled, such as a commander's. Empty if there is none.
std::string namePath(const Result& result) {
    std::string found;
    result.eachField([&](const std::string& path, const ResultField& field) {
        if (found.empty() && field.name == "name" && !result.isRecord && canOverrule(result, path))
            found = path;
    });
    return found;
}

} // namespace

CardPane::CardPane(Play& play, QWidget* parent)
    : QWidget(parent), play_(play), heading_(new LineLabel("cardHeading")), refusal_(new Banner("refusal")),
      notices_(new Banner("notices")), view_(new CardView), trace_(new TracePane),
      traceButton_(foldButton(tr("How it was rolled"), "traceButton")), offerRow_(rowOf({})),
      offerMenu_(new QMenu(tr("&Ask for"), this)),
      revealMenu_(new QMenu(tr("Re&veal to the players"), this)) {
    view_->setObjectName(QStringLiteral("card"));
    view_->setPlaceholderText(tr("Set the terrain, and click Roll encounter."));
    revealMenu_->setObjectName(QStringLiteral("reveal"));
    makeActions();
    QToolButton* reveal = buttonFor(revealMenu_->menuAction());
    revealMenu_->menuAction()->setIconText(tr("Reveal"));
    revealMenu_->menuAction()->setToolTip(
        tr("Choose what the players have learned, for their view of the log"));

    auto* top = new QWidget;
    auto* column = new QVBoxLayout(top);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(rowOf({heading_, buttonFor(star_)}));
    column->addWidget(refusal_);
    column->addWidget(notices_);
    column->addWidget(view_, 1);
    column->addLayout(rowOf({buttonFor(battle_), buttonFor(another_), buttonFor(keep_), buttonFor(use_),
                             buttonFor(copy_), reveal, nullptr}));
    QHBoxLayout* foot = rowOf({traceButton_, nullptr, nameButton_ = buttonFor(name_)});
    foot->addLayout(offerRow_);
    column->addLayout(foot);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName(QStringLiteral("cardSplitter"));
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(top);
    splitter->addWidget(trace_);
    splitter->setSizes({1000, 1000});
    trace_->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    connect(traceButton_, &QToolButton::toggled, showTrace_, &QAction::setChecked);
    connect(showTrace_, &QAction::toggled, this, [this](bool on) {
        traceButton_->setChecked(on);
        if (!on && trace_->isAncestorOf(focusWidget()))
            traceButton_->setFocus();
        trace_->setVisible(on);
        if (on && isVisible())
            trace_->focusTree();
    });
    connect(revealMenu_, &QMenu::aboutToShow, this, &CardPane::fillRevealMenu);
    connect(&play_, &Play::currentChanged, this, &CardPane::follow);
    connect(&play_.tables(), &LibraryStore::changed, this, &CardPane::follow);
    connect(&play_.pastTables(), &PastTables::loaded, trace_, &TracePane::followSelection);
    connect(&play_.campaign(), &OpenCampaign::troubleChanged, this, &CardPane::follow, Qt::QueuedConnection);
    follow();
}

void CardPane::makeActions() {
    const auto copy = [this](View view) {
        play_.settle();
        if (const auto& entry = play_.current())
            copyCard(cardFor(*entry, view),
                     view == View::Player ? notesFor(*entry, view) : std::vector<Fact>());
    };
    battle_ = makeAction(this, "startBattle", tr("Start &battle"), Qt::CTRL | Qt::Key_B,
                         [this] { Q_EMIT battleWanted(); });
    another_ =
        makeAction(this, "rollAnother", tr("Roll a&nother"), Qt::Key_F5, [this] { play_.rollAnother(); });
    keep_ = makeAction(this, "keep", tr("&Keep"), Qt::CTRL | Qt::Key_J, [this] { play_.keep(); });
    use_ = makeAction(this, "useNow", tr("&Use now"), Qt::CTRL | Qt::SHIFT | Qt::Key_J,
                      [this] { play_.useNow(); });
    name_ = makeAction(this, "changeName", tr("Change the na&me…"), Qt::SHIFT | Qt::Key_F2, [this] {
        showTrace_->setChecked(true);
        trace_->pickAt(namePath(*play_.current()->result));
    });
    discard_ = makeAction(this, "discard", tr("&Discard"), {}, [this] { play_.discard(); });
    copy_ = makeAction(this, "copyCard", tr("&Copy"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                       [copy] { copy(View::Referee); });
    copyForPlayers_ = makeAction(this, "copyForPlayers", tr("Copy for the &players"),
                                 Qt::CTRL | Qt::ALT | Qt::Key_C, [copy] { copy(View::Player); });
    star_ = makeAction(this, "star", tr("&Star"), Qt::CTRL | Qt::Key_8, [this](bool on) {
        play_.changeRemarks(shown_, tr("Star"), [on](Remarks& remarks) { remarks.starred = on; });
    });
    star_->setCheckable(true);
    showTrace_ = makeAction(this, "showTrace", tr("&How it was rolled"), Qt::CTRL | Qt::Key_H, [] {});
    showTrace_->setCheckable(true);
}

void CardPane::fillMenus(QMenu& card, QMenu& line) {
    card.addActions({battle_, another_, keep_, use_, discard_, name_, star_});
    card.addMenu(offerMenu_);
    card.addMenu(revealMenu_);
    card.addSeparator();
    card.addActions({copy_, copyForPlayers_});
    line.addActions(trace_->lineActions());
}

void CardPane::showRefusal(const Problem& problem) {
    refusal_->sayOnce(sentenceFor(problem));
}

bool CardPane::canRollAgain(const Entry* entry) const {
    return entry != nullptr && !entry->result->fields.empty() && !entry->result->isRecord;
}

void CardPane::follow() {
    const Entry* entry = play_.current() ? &*play_.current() : nullptr;
    const EntryId id = entry != nullptr ? entry->id : 0;
    const bool isSame = std::exchange(shown_, id) == id;
    refusal_->say({});
    followActions(entry);
    followNotices(entry);
    trace_->setSubject(play_.overrulable());
    followOffers(entry != nullptr ? entry->result->offers : std::vector<Offer>());
    if (entry == nullptr) {
        heading_->setText({});
        return view_->showCard({}, {}, false);
    }

    const Recipe* recipe = play_.library().recipe(entry->result->request.what);
    QStringList heading{formWords(entry->result->title)};
    if (entry->status == Status::Played)
        heading << (entry->moment.period.empty()
                        ? dayHeading(entry->moment.day)
                        : tr("%1, %2").arg(dayHeading(entry->moment.day), periodName(entry->moment.period)));
    else
        heading << (entry->status != Status::Prepared       ? tr("Discarded")
                    : recipe != nullptr && recipe->standing ? tr("A standing patrol")
                                                            : tr("Prepared, and not yet in the story"));
    if (!entry->hex.empty())
        heading << tr("Hex %1").arg(qs(entry->hex));
    if (entry->standing != 0)
        heading << (sortOfSite(play_.library(), *entry->result) ? tr("Known from before")
                                                                : tr("A standing patrol"));
    heading_->setText(heading.join(QStringLiteral(" · ")));

    Card card = cardFor(*entry, View::Referee);
    if (Campaign* file = play_.campaign().file())
        if (auto earlier = standingNotes(*file, *entry); earlier && !earlier->empty())
            for (auto note = earlier->rbegin(); note != earlier->rend(); ++note)
                card.facts.insert(card.facts.begin(),
                                  {tr("Your note (%1)").arg(qs(note->label)).toStdString(), note->text});
    view_->showCard(std::move(card), notesFor(*entry, View::Referee), isSame);
}

void CardPane::followActions(const Entry* entry) {
    const bool isPlayed = entry == nullptr || entry->status == Status::Played;
    battle_->setEnabled(entry != nullptr && !entry->result->card.roster.empty());
    // A place that the party has come back to is what it was.
    another_->setEnabled(canRollAgain(entry) &&
                         !(entry->standing != 0 && sortOfSite(play_.library(), *entry->result)));
    keep_->setVisible(isPlayed);
    keep_->setEnabled(canRollAgain(entry));
    use_->setVisible(!isPlayed);
    name_->setEnabled(entry != nullptr && !namePath(*entry->result).empty());
    nameButton_->setVisible(name_->isEnabled() && !isPlayed);
    discard_->setEnabled(entry != nullptr && entry->status != Status::Discarded);
    copy_->setEnabled(entry != nullptr);
    copyForPlayers_->setEnabled(entry != nullptr && !entry->result->seen.isBlank());
    star_->setEnabled(entry != nullptr);
    star_->setChecked(entry != nullptr && entry->remarks.starred);
    star_->setIconText(star_->isChecked() ? tr("★ Starred") : tr("☆ Star"));
    revealMenu_->menuAction()->setEnabled(entry != nullptr && !entry->result->reveals.empty());
}

void CardPane::followNotices(const Entry* entry) {
    QStringList notices;
    std::vector<Banner::Button> buttons;
    if (entry != nullptr) {
        if (play_.campaign().isUnstored(entry->id))
            notices << tr("This card is not stored yet. It will be, as soon as the campaign can be written.");
        for (const std::string& notice : entry->result->notices)
            notices << qs(notice);
        if (canRollAgain(entry) && entry->library != play_.library().fingerprint()) {
            notices << tr("The tables have changed since this was rolled. Overruling it uses the old ones.");
            buttons.push_back({tr("Roll afresh with today's tables"), [this] { play_.rollAfresh(); }});
        }
    }
    notices_->say(notices.join(u' '), buttons);
}

void CardPane::followOffers(const std::vector<Offer>& offers) {
    offerMenu_->menuAction()->setEnabled(!offers.empty());
    if (std::exchange(offers_, offers) == offers)
        return;
    // Later, because one of them may be in the middle of its own click.
    while (const auto item = std::unique_ptr<QLayoutItem>(offerRow_->takeAt(0))) {
        item->widget()->hide();
        item->widget()->setObjectName({});
        item->widget()->deleteLater();
    }
    for (QAction* old : offerMenu_->actions())
        offerMenu_->removeAction(old);
    for (const Offer& offer : offers_) {
        auto* button = new QToolButton;
        button->setObjectName(qs(offer.sets) + QStringLiteral("Offer"));
        button->setText(literalText(formWords(offer.label)));
        offerRow_->addWidget(button);
        button->show(); // The layout would show it later, and so cause a second paint.
        if (offer.asks.empty()) {
            auto* action = new QAction(button->text(), button);
            connect(action, &QAction::triggered, this, [this, offer] { takeOffer(offer, {}); });
            connect(button, &QToolButton::clicked, action, &QAction::trigger);
            offerMenu_->addAction(action);
        } else {
            auto* menu = new QMenu(button->text(), button);
            connect(menu, &QMenu::aboutToShow, this, [this, offer, menu] { askAbout(offer, *menu); });
            button->setMenu(menu);
            button->setPopupMode(QToolButton::InstantPopup);
            offerMenu_->addMenu(menu);
        }
    }
}

// The offer's own inputs, in a small form that drops from its button.
void CardPane::askAbout(const Offer& offer, QMenu& menu) {
    menu.clear();
    const auto library = play_.libraryOfCurrent();
    const auto& entry = play_.current();
    const Recipe* recipe = library && entry ? (*library)->recipe(entry->result->request.what) : nullptr;
    if (recipe == nullptr || !entry)
        return;
    auto* panel = new QWidget;
    auto* form = new InputForm(*library, *recipe, offer.asks);
    form->setValues(entry->result->request.inputs);
    auto* go = new QPushButton(literalText(formWords(offer.label)));
    go->setObjectName(QStringLiteral("takeOffer"));
    go->setDefault(true);
    auto* column = new QVBoxLayout(panel);
    column->addWidget(form);
    column->addWidget(go);
    panel->setMinimumWidth(34 * fontMetrics().averageCharWidth());
    panel->setFocusProxy(go);
    panel->setFocusPolicy(Qt::StrongFocus);
    auto* holder = new QWidgetAction(&menu);
    holder->setDefaultWidget(panel);
    menu.addAction(holder);
    connect(go, &QPushButton::clicked, this, [this, offer, form, holder, &menu] {
        form->commit();
        const Inputs answers = form->values();
        holder->trigger();
        menu.close();
        takeOffer(offer, answers);
    });
}

void CardPane::takeOffer(const Offer& offer, const Inputs& answers) {
    const Offer taken = offer; // The card's offers are about to be replaced.
    play_.overrule([&](const Result& result) { return withOffer(result, taken, answers); },
                   literalText(formWords(taken.label)));
}

void CardPane::fillRevealMenu() {
    revealMenu_->clear();
    const auto& entry = play_.current();
    if (!entry)
        return;
    for (const Fact& fact : entry->result->reveals) {
        const QString text =
            fontMetrics().elidedText(tr("%1: %2").arg(qs(fact.label), qs(fact.text)), Qt::ElideRight, 480);
        QAction* action =
            revealMenu_->addAction(literalText(text), this, [this, label = fact.label](bool on) {
                play_.changeRemarks(shown_, tr("Reveal"), [&](Remarks& remarks) {
                    if (on)
                        remarks.revealed.insert(label);
                    else
                        remarks.revealed.erase(label);
                });
            });
        action->setCheckable(true);
        action->setChecked(entry->remarks.revealed.contains(fact.label));
    }
}

} // namespace outrider
