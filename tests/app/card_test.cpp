// How a card is drawn in the window.

#include "app/widgets/card_view.h"
#include "core/exporters/roster_text.h"
#include "core/support/text.h"
#include "tests/app/driver.h"

namespace outrider::testing {
namespace {

// In the viewport, at the start of the first place that has these words.
QRect placeOf(const CardView& view, const QString& words) {
    QTextCursor found = view.document()->find(words, 0, QTextDocument::FindCaseSensitively);
    if (found.isNull())
        qFatal("the card does not say \"%s\"", qPrintable(words));
    found.setPosition(found.selectionStart());
    return view.cursorRect(found);
}

Card band() {
    const StatLine wolf{.singular = "wolf",
                        .plural = "wolves",
                        .hitDice = "2+2",
                        .save = 16,
                        .morale = 71,
                        .move = "180 ft",
                        .attacks = "bite",
                        .known = true};
    const StatLine chief{.singular = "warlord of the <b>nine</b> hills & all the lands between",
                         .hitDice = "19",
                         .morale = 72,
                         .move = "on a litter that is borne by four of the slowest ogres",
                         .attacks = "maul",
                         .special = "first\nsecond",
                         .known = true};
    return {.headline = "A band",
            .roster = {{"a", 30, wolf, std::vector<Number>(30, 9)},
                       {"b", 1, chief, {40}},
                       {"c", 1, {"imp", "imps"}}}};
}

} // namespace

class CardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFirstPaintOfALongCardFillsItsView() {
        Driver ui;
        auto& view = ui.find<QTextEdit>("card");
        int cutShort = 0;
        for (Key seed = 1; seed <= 40; ++seed) {
            ui.play().rollRequest({seed % 2 == 0 ? "classic/fortress" : "classic/patrol", seed});
            const QString first = view.toPlainText();
            const double height = view.document()->size().height();
            if (first == ui.card())
                continue;
            ++cutShort;
            QVERIFY(height >= view.viewport()->height());
        }
        QVERIFY(cutShort > 0);
    }

    void figuresStandUnderTheirHeadingsAtAnyWidth() {
        CardView view;
        view.show();
        view.showCard(band(), {{"Note", "Sleeping"}}, false);
        for (const int width : {1200, 700, 420, 300, 200}) {
            view.resize(width, 900);
            QCoreApplication::processEvents();
            for (const auto& [heading, figure] : {std::pair("HD", "2+2"),
                                                  {"HD", "19"},
                                                  {"Move", "180 ft"},
                                                  {"Move", "on a litter"},
                                                  {"Save", "16"},
                                                  {"Morale", "71"},
                                                  {"Morale", "72"},
                                                  {"Attacks", "bite"},
                                                  {"Attacks", "maul"}})
                QCOMPARE(placeOf(view, figure).left(), placeOf(view, heading).left());
            QVERIFY(view.document()->size().width() <= view.viewport()->width());
            VERIFY_HAS(view.toPlainText(), "Warlord of the <b>nine</b> hills & all the lands between");
            QVERIFY(view.toPlainText().endsWith("Add stats\nNote: Sleeping"));
        }
    }

    void aLongRunOfHitPointsUnfoldsAtAClick() {
        CardView view;
        view.resize(700, 900);
        view.show();
        view.showCard(band(), {}, false);
        const auto click = [&](const char* words) {
            QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                              placeOf(view, words).center() + QPoint(5, 0));
        };
        VERIFY_HAS(view.toPlainText(), "hp 9 to 9 each. Show all 30.");
        click("Show all");
        QCOMPARE(view.toPlainText().count("9, "), 29);
        click("Hide");
        QCOMPARE(view.toPlainText().count("9, "), 0);
        QString wanted;
        connect(&view, &CardView::statsWanted, [&](const QString& singular) { wanted = singular; });
        click("Add stats");
        QCOMPARE(wanted, "imp");
    }

    void everyWordOfARosterIsOnItsCard() {
        Driver ui;
        for (Key seed = 1; seed <= 30; ++seed) {
            ui.play().rollRequest({seed % 2 == 0 ? "classic/fortress" : "encounter", seed});
            const QString card = ui.card();
            for (const RosterLine& line : grouped(ui.result().card.roster)) {
                const RosterText text(line);
                VERIFY_HAS(card, qs(text.who));
                VERIFY_HAS(card, qs(text.details));
                for (const std::string& figure : text.figures)
                    VERIFY_HAS(card, qs(figure));
            }
        }
    }
};

const int cardTests = registerTests<CardTest>();

} // namespace outrider::testing

#include "card_test.moc"
