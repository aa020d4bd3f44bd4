#include "tests/core/campaign_fixture.h"

#include "core/campaign/backups.h"
#include "core/campaign/party.h"
#include "core/campaign/standing.h"
#include "core/campaign/stored_battle.h"
#include "core/campaign/stored_result.h"
#include "core/generators/overrule.h"
#include "core/travel/travel.h"
#include "core/travel/world_map.h"

#include <QSqlDatabase>
#include <QSqlQuery>

namespace outrider::testing {
namespace {

void runSql(const QString& path, const QString& sql) {
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "other");
        database.setDatabaseName(path);
        ASSERT_TRUE(database.open() && QSqlQuery(database).exec(sql));
    }
    QSqlDatabase::removeDatabase("other");
}

TEST_F(Log, TheSameWolvesAndTheirNoteAreThereAfterARestart) {
    const Entry wolves = remark(add(withDice({"encounter", 1, {{"monster", "wolf"}}}, {{"number", "7"}})),
                                {.privateNote = "They follow", .revealed = {"x"}, .wounds = {{"a", 2}}});
    reopen();
    const Entry read = stored(wolves.id);
    EXPECT_EQ(read.result->card.headline, "7 wolves");
    EXPECT_EQ(read.result->card, wolves.result->card);
    EXPECT_EQ(read.remarks, wolves.remarks);
}

TEST_F(Log, ACardThatIsCutShortIsRefusedAsDamaged) {
    const StoredResult whole = toStored(must(generate(builtIn(), {"classic/patrol", 1})));
    for (qsizetype kept = 1; kept < whole.cards.size(); ++kept) {
        const auto read = attempt([&] { return fromStored({whole.cards.left(kept)}); });
        ASSERT_FALSE(read) << kept;
        EXPECT_EQ(read.error().cause, damagedCause());
    }
}

TEST_F(Log, AnyResultComesBackWhole) {
    holdsThat([&](Key seed) {
        const Result first = must(generate(
            builtIn(),
            {anyOf<std::string>({"encounter", "frontier/caravan", "classic/fortress", "names/human", "3d6"}),
             seed}));
        const Entry entry = add(withLock(first, first.fields[0].name, true));
        const auto read = stored(entry.id).result;
        const Result& made = *entry.result;
        RC_ASSERT(read->fields == made.fields && read->inputs == made.inputs && read->values == made.values &&
                  read->card == made.card && read->seen == made.seen);
        RC_ASSERT(read->request.pins == made.request.pins && read->request.seed == seed &&
                  read->offers == made.offers && read->reveals == made.reveals);
    });
}

TEST_F(Log, AClosedCampaignIsOneFile) {
    add({"3d6"});
    campaign_.reset();
    EXPECT_EQ(QDir(profile_.path("")).entryList({"*.outrider*"}), QStringList{"año 1.outrider"});
}

TEST_F(Log, AFileThatIsNoCampaignOrIsNewerIsRefusedAndUntouched) {
    campaign_.reset();
    runSql(path_, "PRAGMA user_version = 99");
    runSql(profile_.path("other.db"), "CREATE TABLE theirs (x)");
    for (const auto& [path, words] : {std::pair(path_, "newer"),
                                      {profile_.path("other.db"), "not an Outrider"},
                                      {writeFile(profile_.path("notes"), "My notes\n"), "not an Outrider"}}) {
        const QByteArray before = contentsOf(path);
        EXPECT_THAT(refusalOf(Campaign::open(path, Campaign::Open::OrCreate)), HasSubstr(words));
        EXPECT_EQ(contentsOf(path), before);
    }
}

// The fixture is a real campaign of format 1. Every later version must still read it.
TEST_F(Log, ACampaignOfTheFirstFormatOpensWhole) {
    campaign_.reset();
    writeFile(path_, contentsOf(SOURCE_DIR "/tests/data/format-1.outrider"));
    reopen();
    const Entry entry = stored(must(campaign_->lines({.words = "wolves"}, openAbove, 1)).at(0).id);
    EXPECT_EQ(entry.result->card.headline, "7 wolves");
    EXPECT_EQ(entry.result->card.roster.at(0).hitPoints.size(), 7U);
    const auto tables = Library::load(must(campaign_->sourcesOf(entry.library)));
    EXPECT_EQ(problemsOf(*tables), "");
    EXPECT_EQ(must(generate(*tables, entry.result->request)).values, entry.result->values);
}

TEST_F(Log, AJourneyOfTheFirstFormatOpensWholeAndGoesOn) {
    campaign_.reset();
    writeFile(path_, contentsOf(SOURCE_DIR "/tests/data/format-1-journey.outrider"));
    reopen();
    const auto state = must(campaign_->statesUnder({}));
    WorldMap map;
    for (const auto& [key, bytes] : state)
        map.read(key, bytes);
    EXPECT_EQ(map.journey.at.number(), "7948");
    EXPECT_EQ(map.landAt({79, 48}).terrain, "scrub");
    EXPECT_EQ(stored(map.landAt({79, 48}).sites.at(0).latest).headline(), "Large shell keep, deserted");
    EXPECT_EQ(battleIn(state).round.number, 5);
    EXPECT_EQ(battleIn(state).kinds.at(0).attacks, "tusks 2d4");
    Draft draft(*campaign_);
    travel(draft, builtIn(), {});
    EXPECT_GT(draft.get<Journey>(journeyKey).today.miles, map.journey.today.miles);
}

TEST_F(Log, OverrulingAnOldEntryUsesTheTablesThatMadeIt) {
    const Entry caravan = add({"frontier/caravan", 4});
    library_ = with("tables:\n  names/human: [Bob]\n  frontier/cargo: [{name: Mud, gp: 1}]");
    add({"frontier/caravan"});
    reopen();
    const auto old = Library::load(must(campaign_->sourcesOf(stored(caravan.id).library)));
    const Result after = must(generate(*old, rerolled(*stored(caravan.id).result, "teams.2")));
    EXPECT_EQ(after.card.headline, caravan.result->card.headline);
    EXPECT_THAT(cardText(after), Not(HasSubstr("mud")));
}

TEST_F(Log, TwoProgramsKeepEachOthersEntriesAndEdits) {
    const auto other = must(Campaign::open(path_, Campaign::Open::Existing));
    const Entry entry = add({"3d6"});
    Entry starred = entry;
    starred.remarks.starred = true;
    must(other->store(
        {{{entry, starred},
          {{},
           other->ticker().newEntry(must(generate(builtIn(), {"d4"})), builtIn(), Status::Played, {})}}}));
    remark(entry, {.privateNote = "mine"});
    EXPECT_TRUE(campaign_->wasChangedElsewhere());
    EXPECT_EQ(stored(entry.id).remarks, (Remarks{.privateNote = "mine", .starred = true}));
    EXPECT_EQ(must(campaign_->count({})), 2);
}

TEST_F(Log, SearchAndFiltersFindWhatTheyShould) {
    const Entry wolves = add({"encounter", 1, {{"monster", "wolf"}, {"terrain", "hills"}}});
    remark(add({"frontier/caravan"}), {.sharedNote = "Met at the café", .starred = true});
    add({"classic/patrol"}, Status::Prepared);
    const auto count = [&](const LogFilter& filter) {
        return must(campaign_->lines(filter, openAbove, 9)).size();
    };
    EXPECT_EQ(count({}), 2U);
    EXPECT_EQ(count({.status = {}}), 3U);
    EXPECT_EQ(count({.words = "WOLV"}), 1U);
    EXPECT_EQ(count({.words = "cafe caravan"}), 1U);
    EXPECT_EQ(count({.words = "wolves OR \"caravan'; --"}), 0U);
    EXPECT_EQ(count({.kind = "Monster", .terrain = "Hills", .evening = wolves.evening}), 1U);
    EXPECT_EQ(count({.evening = wolves.evening.addDays(-1)}), 0U);
    EXPECT_EQ(count({.starredOnly = true}), 1U);
    EXPECT_EQ(must(campaign_->facet(Campaign::Facet::Kind)),
              (QStringList{"Caravan", "Classic patrol", "Monster"}));
    must(campaign_->store({{{wolves, {}}}}));
    EXPECT_EQ(count({.words = "wolv"}), 0U);
}

TEST_F(Log, TidyingEndsAndLeavesEveryEntryToBeFound) {
    for (Key seed = 0; seed < 12; ++seed)
        add({"encounter", seed, {{"monster", "wolf"}}});
    int slices = 0;
    while (slices < 100 && campaign_->tidy())
        ++slices;
    EXPECT_GT(slices, 0);
    EXPECT_LT(slices, 100);
    EXPECT_FALSE(campaign_->wasChangedElsewhere());
    reopen();
    EXPECT_EQ(must(campaign_->count({.words = "wol"})), 12);
}

TEST_F(Log, ALargeCopyIsWholeAndHasTheLatestEntry) {
    const QByteArray picture(3'000'000, 'x');
    must(campaign_->store({.state = {{"picture", {}, picture}}}));
    const Entry latest = add({"3d6"});
    must(campaign_->copyTo(profile_.path("copy.outrider")));
    campaign_ = must(Campaign::open(profile_.path("copy.outrider"), Campaign::Open::Existing));
    must(campaign_->verify());
    EXPECT_TRUE(must(campaign_->state("picture")) == picture);
    EXPECT_EQ(stored(latest.id).headline(), latest.headline());
}

TEST_F(Log, CopyingACampaignThatHasBeenMovedLeavesNoBlankOneInItsPlace) {
    const Entry entry = add({"3d6"});
    ASSERT_TRUE(QFile::rename(path_, profile_.path("moved.outrider")));
    must(campaign_->copyTo(profile_.path("copy.outrider")));
    EXPECT_FALSE(QFile::exists(path_));
    campaign_ = must(Campaign::open(profile_.path("copy.outrider"), Campaign::Open::Existing));
    EXPECT_EQ(stored(entry.id).headline(), entry.headline());
}

TEST_F(Log, APatrolThatIsMetIsOneOfTheStandingOnesWithItsNotesAndLosses) {
    Entry patrol = add({"classic/patrol", 7}, Status::Prepared);
    patrol = remark(patrol, {.title = "The Greys",
                             .privateNote = "Insulted",
                             .wounds = {{memberPath(patrol.result->card.roster[0], 0), 999}}});
    const auto meet = [&](const char* rules) {
        Entry entry =
            add(withDice({"encounter", 1, {{"region", "patrolled"}, {"rules", rules}}}, {{"kind", "1"}}));
        bringInStanding(campaign_.get(), builtIn(), entry);
        return entry;
    };
    const Entry met = meet("classic");
    EXPECT_EQ(met.headline(), "The Greys");
    EXPECT_EQ(cardFor(met, View::Referee).roster[0].hitPoints[0], 0);
    EXPECT_THAT(met.result->card.summaryLine(), HasSubstr("yards off"));
    EXPECT_EQ(must(standingNotes(*campaign_, met)).at(0).text, "Insulted");
    EXPECT_EQ(cardFor(met, View::Player).headline, "A patrol");
    EXPECT_EQ(meet("frontier").standing, 0);
}

TEST_F(Log, BackupsRotateAndOneRestoresADamagedFile) {
    const Entry entry = add({"3d6"});
    for (int day = 1; day <= 9; ++day)
        for (int minute = 0; minute < 2; ++minute)
            must(backUp(path_, QDateTime({2030, 1, day}, {20, minute})));
    EXPECT_EQ(backupsOf(path_).size(), 8U);
    campaign_.reset();
    const QByteArray cut = contentsOf(path_).left(5000);
    writeFile(path_, cut);
    EXPECT_THAT(refusalOf(backUp(path_)), HasSubstr("damaged"));
    EXPECT_EQ(contentsOf(must(restore(path_, backupsOf(path_).at(0)))), cut);
    reopen();
    EXPECT_EQ(stored(entry.id).headline(), entry.headline());
}

TEST(Party, GivesRecipesItsFigures) {
    const Party party{{{.level = 4, .reaction = 5},
                       {.className = "Ranger", .level = 3, .reaction = -5},
                       {.reaction = 50, .isHireling = true},
                       {.level = 9, .hitPoints = 3, .wounds = 3}}};
    EXPECT_EQ(inputsFromParty(builtIn(), *builtIn().recipe("encounter"), party),
              (Inputs{{"party_hd", "8"}, {"party_size", "3"}, {"reaction_modifier", "5"}}));
    EXPECT_EQ(saveOf(builtIn(), *party.scout()), 15);
}

} // namespace
} // namespace outrider::testing
