// The referee's own map, as a picture under the grid: reading it, and fitting it.
#pragma once

#include "app/models/trek.h"

#include <QDialog>

#include <array>

class QCheckBox;
class QDoubleSpinBox;

namespace outrider {

struct MapPicture {
    QByteArray bytes;
    QSize size;
};

// As PNG or JPEG, and the right way up. Safe off the window's thread.
Outcome<MapPicture> readMapPicture(const QString& path);

// Twenty columns across, with its corner at hex 0101, or else centred on a party that has set out.
PictureFit firstFit(QSize size, const Journey& journey);

// It is not modal: the map follows each figure as it is set.
class FitDialog : public QDialog {
    Q_OBJECT

public:
    FitDialog(Trek& trek, QWidget* parent);

private:
    enum Figure : std::uint8_t { Columns, Rows, Left, Top };

    void follow();
    void take(Figure figure);

    Trek& trek_;
    std::array<QDoubleSpinBox*, 4> boxes_{};
    QCheckBox* keepsShape_;
};

} // namespace outrider
