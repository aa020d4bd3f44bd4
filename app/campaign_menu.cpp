#include "app/campaign_menu.h"

#include "app/models/background.h"
#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "core/campaign/backups.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QProgressDialog>
#include <QPushButton>
#include <QSettings>

namespace outrider {
namespace {

constexpr int mostRecent = 8;

QStringList recentCampaigns() {
    return QSettings().value("campaigns/recent").toStringList();
}

} // namespace

CampaignMenu::CampaignMenu(OpenCampaign& campaign, QWidget& window, QMenu& menu, Banner& trouble,
                           Banner& news)
    : QObject(&window), campaign_(campaign), window_(window), recent_(new QMenu(tr("Open &recent"), &menu)),
      trouble_(trouble), news_(news) {
    recent_->setObjectName(QStringLiteral("recentCampaigns"));
    menu.addAction(
        makeAction(&window, "newCampaign", tr("&New campaign…"), QKeySequence::New, [this] { create(); }));
    menu.addAction(
        makeAction(&window, "openCampaign", tr("&Open campaign…"), QKeySequence::Open, [this] { browse(); }));
    menu.addMenu(recent_);
    menu.addAction(makeAction(&window, "saveCopy", tr("Save a &copy…"), {}, [this] { saveCopy(); }));
    connect(recent_, &QMenu::aboutToShow, this, &CampaignMenu::fillRecent);
    connect(&campaign_, &OpenCampaign::troubleChanged, this, &CampaignMenu::followTrouble);
    connect(&campaign_, &OpenCampaign::switched, this, &CampaignMenu::followTrouble);
    connect(&campaign_, &OpenCampaign::reloaded, this, &CampaignMenu::remember);
}

void CampaignMenu::openFirst(const QString& named) {
    const QString last = recentCampaigns().value(0, defaultCampaignPath());
    const bool isGone = named.isEmpty() && last != defaultCampaignPath() && !QFileInfo::exists(last);
    campaign_.openOrWait(!named.isEmpty() ? named : isGone ? defaultCampaignPath() : last);
    if (isGone)
        news_.sayOnce(tr("%1 is not where it was, so the default campaign is open instead.")
                          .arg(QDir::toNativeSeparators(last)));
}

void CampaignMenu::open(const QString& path) {
    if (campaign_.hasUnstoredState() && !mayClose())
        return;
    const auto opened = campaign_.open(path);
    if (opened)
        return news_.say({});
    // A damaged campaign is taken up all the same, so that its backup can be offered.
    if (!campaign_.hasUnstored() && !backupsOf(path).empty())
        return campaign_.waitFor(path, opened.error());
    news_.sayOnce(sentenceFor(opened.error()));
}

QString CampaignMenu::askForName(const QString& title, const QString& suggestion) const {
    QFileDialog dialog(&window_, title, QFileInfo(campaign_.path()).absolutePath(),
                       tr("Outrider campaigns (*.outrider)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QStringLiteral("outrider"));
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.selectFile(suggestion);
    const QString path = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
    // Never over another file: a campaign is years of play, and a prompt is too easily waved through.
    if (!QFileInfo::exists(path))
        return path;
    news_.sayOnce(
        tr("%1 already exists, and was left as it is. Choose another name.").arg(QFileInfo(path).fileName()));
    return {};
}

void CampaignMenu::create() {
    if (const QString path = askForName(tr("New campaign"), tr("New campaign")); !path.isEmpty())
        open(path);
}

void CampaignMenu::browse() {
    const QString path = QFileDialog::getOpenFileName(
        &window_, tr("Open campaign"), QFileInfo(campaign_.path()).absolutePath(),
        tr("Outrider campaigns (*.outrider)") + QStringLiteral(";;") + tr("All files (*)"));
    if (!path.isEmpty())
        open(path);
}

bool CampaignMenu::saveCopy(bool waits) {
    const QString path = askForName(tr("Save a copy"), tr("%1 copy").arg(campaign_.name()));
    if (path.isEmpty())
        return false;
    const auto report = [this, path](const Outcome<bool>& isWhole) {
        news_.sayOnce(!isWhole ? sentenceFor(isWhole.error())
                               : (*isWhole ? tr("A copy is saved as %1.")
                                           : tr("This evening is saved as %1. The earlier log could not be "
                                                "read, and is not in it."))
                                     .arg(QDir::toNativeSeparators(path)));
        return isWhole.has_value();
    };
    Q_EMIT campaign_.aboutToSwitch();
    news_.say(tr("Saving a copy…"));
    if (!waits) {
        inBackground(this, campaign_.copier(path), report);
        return true;
    }
    // Modal, so that nothing is played that the copy would lack. Cancel goes back to play.
    QProgressDialog progress(tr("Saving a copy…"), tr("Cancel"), 0, 0, &window_);
    inBackground(this, campaign_.copier(path),
                 [report, waiting = QPointer(&progress)](const Outcome<bool>& isWhole) {
                     const bool isSaved = report(isWhole);
                     if (waiting)
                         waiting->done(isSaved ? QDialog::Accepted : QDialog::Rejected);
                 });
    connect(&progress, &QProgressDialog::canceled, &progress, &QDialog::reject);
    return progress.exec() == QDialog::Accepted;
}

void CampaignMenu::restore() {
    campaign_.restoreBackup([this](const Outcome<QString>& aside) {
        news_.sayOnce(aside ? tr("The backup is restored. The damaged file is kept as %1.")
                                  .arg(QDir::toNativeSeparators(*aside))
                            : sentenceFor(aside.error()));
    });
}

void CampaignMenu::fillRecent() {
    recent_->clear();
    for (const QString& path : recentCampaigns()) {
        QAction* action = recent_->addAction(literalText(QDir::toNativeSeparators(path)), this,
                                             [this, path] { open(path); });
        action->setEnabled(path != campaign_.path() && QFileInfo::exists(path));
    }
}

void CampaignMenu::remember() {
    window_.setWindowTitle(
        tr("%1 – Outrider").arg(campaign_.name().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"))));
    QStringList recent = recentCampaigns();
    if (campaign_.file() == nullptr || recent.value(0) == campaign_.path())
        return;
    recent.removeAll(campaign_.path());
    recent.prepend(campaign_.path());
    QSettings().setValue("campaigns/recent", recent.mid(0, mostRecent));
}

void CampaignMenu::followTrouble() {
    const auto& problem = campaign_.trouble();
    if (!problem)
        return trouble_.say({});
    std::vector<Banner::Button> buttons;
    // Damage to the first bytes makes a campaign look like some other file.
    const bool mayBeDamaged = problem->cause == damagedCause() || problem->cause == notACampaignCause();
    if (const auto backups = backupsOf(campaign_.path()); mayBeDamaged && !backups.empty())
        buttons.push_back(
            {tr("Restore the backup of %1")
                 .arg(QLocale().toString(backups.front().made.toLocalTime(), QLocale::ShortFormat)),
             [this] { restore(); }});
    buttons.push_back({tr("Save a copy…"), [this] { saveCopy(); }});
    trouble_.say(sentenceFor(*problem) + u' ' +
                     tr("You can go on rolling: what cannot be stored now is stored when it can be."),
                 buttons);
}

bool CampaignMenu::mayClose() {
    Q_EMIT campaign_.aboutToSwitch();
    campaign_.catchUp();
    if (!campaign_.hasUnstored())
        return true;
    QMessageBox box(QMessageBox::Warning, tr("Not everything is stored"),
                    tr("Some of this evening could not be written to the campaign. It will be lost unless "
                       "you save a copy somewhere else."),
                    QMessageBox::Discard | QMessageBox::Cancel, &window_);
    QPushButton* copy = box.addButton(tr("Save a copy…"), QMessageBox::AcceptRole);
    box.setDefaultButton(copy);
    const int answer = box.exec();
    return box.clickedButton() == copy ? saveCopy(true) : answer == QMessageBox::Discard;
}

} // namespace outrider
