// The party editor. It is not modal, and has nothing to save: each edit is stored as it is made.
#pragma once

#include "app/models/play.h"

#include <QDialog>

namespace outrider {

class PartyDialog : public QDialog {
    Q_OBJECT

public:
    explicit PartyDialog(Play& play, QWidget* parent = nullptr);
};

} // namespace outrider
