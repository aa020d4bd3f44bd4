// Making, opening and copying campaigns, and what the window says when the open one is in trouble.
#pragma once

#include "app/models/open_campaign.h"

class QMenu;
class QWidget;

namespace outrider {

class Banner;

class CampaignMenu : public QObject {
    Q_OBJECT

public:
    CampaignMenu(OpenCampaign& campaign, QWidget& window, QMenu& menu, Banner& trouble, Banner& news);

    // The one named, or else the last that was open, or else the default one.
    void openFirst(const QString& named);
    void open(const QString& path);
    // False if the referee would rather stay, because something is not stored.
    bool mayClose();

private:
    void create();
    void browse();
    // With `waits`, the answer is whether it was saved.
    bool saveCopy(bool waits = false);
    void restore();
    void fillRecent();
    void remember();
    void followTrouble();
    [[nodiscard]] QString askForName(const QString& title, const QString& suggestion) const;

    OpenCampaign& campaign_;
    QWidget& window_;
    QMenu* recent_;
    Banner& trouble_;
    Banner& news_;
};

} // namespace outrider
