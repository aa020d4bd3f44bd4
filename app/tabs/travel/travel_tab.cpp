#include "app/tabs/travel/travel_tab.h"

#include "app/tabs/travel/map_pane.h"
#include "app/tabs/travel/terrain_question.h"
#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/form_words.h"
#include "app/widgets/input_form.h"
#include "app/widgets/line_label.h"
#include "core/campaign/clock.h"
#include "core/generators/generate.h"
#include "core/support/text.h"
#include "core/travel/day_card.h"
#include "core/travel/day_rolls.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QMenu>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace outrider {

TravelTab::TravelTab(Play& play, QWidget* parent)
    : RollTab(play, "travel", Layout::Compact, parent), trek_(play),
      check_(stepAction("check", tr("&Check"), Qt::Key_F6, Orders::Span::OnePeriod)),
      march_(stepAction("travelADay", tr("&Travel a day"), Qt::Key_F7, Orders::Span::March)),
      camp_(stepAction("camp", tr("&Rest a day"), Qt::SHIFT | Qt::Key_F7, Orders::Span::Camp)),
      heading_(narrowCombo("heading", tr("Heading"))), status_(new LineLabel("journeyStatus")),
      elsewhere_(new Banner("elsewhere")), pages_(new QTabWidget), map_(new MapPane(trek_)),
      going_(new QWidget) {
    QToolButton* march = buttonFor(march_);
    QFont bold = font();
    bold.setBold(true);
    march->setFont(bold);
    pages_->setObjectName(QStringLiteral("travelPages"));
    pages_->addTab(map_, tr("Map"));
    pages_->addTab(going_, tr("Going"));
    pages_->addTab(takePrepared(), tr("Kept for later"));
    (new QVBoxLayout(going_))->addStretch();

    column().addLayout(rowOf({buttonFor(check_), march, buttonFor(camp_), heading_}));
    column().addWidget(status_);
    column().addWidget(elsewhere_);
    column().addWidget(new TerrainQuestion(trek_));
    column().addWidget(pages_, 1);

    connect(heading_, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (index < directions)
            trek_.setHeading(index);
    });
    connect(map_, &MapPane::wanted, this, [this] {
        pages_->setCurrentWidget(map_);
        Q_EMIT wanted();
    });
    connect(pages_, &QTabWidget::currentChanged, this, [this] {
        if (pages_->currentWidget() == going_ && goingForm_ == nullptr)
            makeGoingForm();
    });
    connect(&play.tables(), &LibraryStore::changed, this, [this] {
        if (goingForm_ != nullptr)
            makeGoingForm();
    });
    connect(&play, &Play::settling, this, [this] {
        if (goingForm_ != nullptr)
            goingForm_->commit();
    });
    // The trek listens to these too, and hears first.
    connect(&play.campaign(), &OpenCampaign::reloaded, this, &TravelTab::follow);
    connect(&play.campaign(), &OpenCampaign::changed, this, [this](const Change& change) {
        if (!change.state.empty())
            follow();
    });
    connect(&play, &Play::prepChanged, this, &TravelTab::follow);
    follow();
}

// The children refer to the trek, so they must go first.
TravelTab::~TravelTab() {
    trek_.play().setRecordOverruler({});
    trek_.disconnect();
    trek_.play().campaign().disconnect(this);
    pages_->disconnect(this);
    delete pages_;
}

QAction* TravelTab::stepAction(const char* name, const QString& text, const QKeySequence& keys,
                               Orders::Span span) {
    return makeAction(this, name, text, keys, [this, span] {
        Q_EMIT wanted();
        trek_.step(span);
        // A tool button repaints the window as it rises. Laid out only after that, it would be painted twice.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    });
}

void TravelTab::fillMenu(QMenu& menu) {
    menu.addActions({check_, march_, camp_});
    QMenu* headings = menu.addMenu(tr("H&eading"));
    for (int direction = 0; direction < directions; ++direction)
        headings->addAction(heading_->itemText(direction), this,
                            [this, direction] { trek_.setHeading(direction); });
    menu.addAction(makeAction(this, "showGoing", tr("&Going: pace, guide and season"), {}, [this] {
        Q_EMIT wanted();
        pages_->setCurrentWidget(going_);
        pages_->setFocus();
    }));
    menu.addSeparator();
    map_->fillMenu(menu);
}

void TravelTab::makeGoingForm() {
    Play& play = trek_.play();
    delete std::exchange(goingForm_, nullptr);
    const Recipe* recipe = play.library().recipe(dawnRecipe);
    if (recipe == nullptr)
        return;
    std::vector<std::string> own;
    for (const Input& input : recipe->inputs)
        if (input.sort != Input::Sort::Record && !input.isFromMap())
            own.push_back(input.name);
    goingForm_ = new InputForm(play.tables().library(), *recipe, own);
    static_cast<QVBoxLayout*>(going_->layout())->insertWidget(0, goingForm_);
    connect(goingForm_, &InputForm::edited, this,
            [&play, recipe](const Input& input, const std::string& value) {
                play.setInput(*recipe, input, value);
            });
    follow();
}

void TravelTab::follow() {
    const Play& play = trek_.play();
    const Library& library = play.library();
    const Journey& journey = trek_.map().journey;
    const Today* today = trek_.today();
    Inputs settings = trek_.settings();
    if (const Recipe* recipe = library.recipe(dawnRecipe); recipe != nullptr && goingForm_ != nullptr)
        goingForm_->setValues(play.inputsFor(*recipe), inputsFromParty(library, *recipe, play.party()));
    for (auto& [name, value] :
         effectiveInputs(library, {dawnRecipe, 0, inputsTakenBy(library, dawnRecipe, settings)})
             .value_or(Inputs()))
        settings[name] = std::move(value);
    const bool usesMap = outrider::usesMap(settings);

    for (QAction* action : {check_, march_, camp_})
        action->setEnabled(!play.isPrep());
    camp_->setText(today != nullptr ? tr("Ma&ke camp") : tr("&Rest a day"));
    QList<std::pair<QString, QVariant>> headings;
    for (int direction = 0; direction < directions; ++direction) {
        const QString name = directionName(direction);
        headings.append({capitalised(name), direction});
    }
    if (journey.destination && usesMap)
        headings.append({tr("To hex %1").arg(qs(journey.destination->number())), directions});
    setChoices(*heading_, headings);
    const QSignalBlocker quiet(heading_);
    heading_->setCurrentIndex(journey.destination && usesMap ? directions : journey.heading);

    QStringList status;
    if (today != nullptr && today->isLost)
        status << tr("Lost: %1").arg(qs(today->veer));
    else if (journey.isAstray)
        status << tr("Astray");
    else if (today != nullptr && today->foundOut)
        status << tr("They find that they had strayed");
    if (today != nullptr)
        status << qs(today->weather)
               << (today->miles > 0 ? tr("%1 today").arg(milesText(today->miles)) : QString());
    status << qs(settings["pace"]) << formWords(labelFor(settings["season"]));
    if (settings.contains("following") && settings["following"] != "nothing")
        status << tr("Following: %1").arg(formWords(labelFor(settings["following"])));
    status.removeAll({});
    status_->setText(play.isPrep() ? tr("The journey waits while Prep is on.")
                                   : status.join(QStringLiteral(" · ")));
    followHandSetting(usesMap && journey.isPlaced ? settings : Inputs());
}

// Setting the terrain by hand, for one roll or to prepare patrols, must not repaint a known hex unasked.
void TravelTab::followHandSetting(const Inputs& settings) {
    const Hex hex = trek_.map().journey.at;
    const Land& land = trek_.map().landAt(hex);
    QStringList ofTheHex;
    std::vector<std::pair<std::string Land::*, std::string>> byHand;
    for (const auto& [name, kind, figure] : landFigures) {
        const Row* record = trek_.play().library().record(kind, land.*figure);
        if (record == nullptr || !settings.contains(name) || settings.at(name) == record->name)
            continue;
        ofTheHex << qs(lowered(record->text.tail));
        byHand.emplace_back(figure, settings.at(name));
    }
    const auto repaint = [this, hex, byHand] {
        trek_.editLand({hex}, tr("Paint the map"), [&](Land& painted) {
            for (const auto& [figure, value] : byHand)
                painted.*figure = value;
        });
    };
    if (byHand.empty())
        return elsewhere_->say({});
    elsewhere_->say(
        tr("The journey goes by the party's hex: %1.").arg(ofTheHex.join(QStringLiteral(", "))),
        {{tr("Repaint the hex"), repaint}, {tr("Put the form back"), [this] { trek_.followHex(); }}});
}

} // namespace outrider
