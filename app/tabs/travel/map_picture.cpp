#include "app/tabs/travel/map_picture.h"

#include "app/widgets/controls.h"
#include "core/support/limits.h"

#include <QBuffer>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFile>
#include <QFormLayout>
#include <QImageReader>
#include <QLabel>

namespace outrider {

namespace {

// A grid's last column sticks out by half a side, and its low columns by half a row.
double widthOf(double columns) {
    return columns * columnSpacing + 0.5;
}

double heightOf(double rows) {
    return (rows + 0.5) * rowSpacing;
}

double leftOf(double column) {
    return column * columnSpacing - 1;
}

double topOf(double row) {
    return (row - 0.5) * rowSpacing;
}

} // namespace

Outcome<MapPicture> readMapPicture(const QString& path) {
    const auto tooLarge = failure(FitDialog::tr("the picture is past the limit of 20 MB"),
                                  FitDialog::tr("save it smaller, or as a JPEG"), {path});
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(Core::tr("the file cannot be read (%1)").arg(file.errorString()),
                       Core::tr("check its name and its permissions"), {path});
    if (file.size() > limits::fileBytes)
        return tooLarge;
    QByteArray bytes = file.readAll();
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QByteArray format = reader.format();
    const bool isAsItLies = (format == "png" || format == "jpeg") &&
                            reader.transformation() == QImageIOHandler::TransformationNone;
    const QImage image = reader.read();
    if (image.isNull())
        return failure(FitDialog::tr("this is no picture that can be read (%1)").arg(reader.errorString()),
                       FitDialog::tr("save it as a PNG or JPEG of up to 30 million pixels"), {path});
    if (isAsItLies)
        return MapPicture{bytes, image.size()};
    QBuffer saved;
    image.save(&saved, format == "jpeg" ? "jpeg" : "png", format == "jpeg" ? 92 : -1);
    if (saved.size() > limits::fileBytes)
        return tooLarge;
    return MapPicture{saved.data(), image.size()};
}

PictureFit firstFit(QSize size, const Journey& journey) {
    const double width = widthOf(20);
    const double height = width * size.height() / size.width();
    const Point party = journey.at.centre();
    return journey.isPlaced ? PictureFit{party.x - width / 2, party.y - height / 2, width, height}
                            : PictureFit{leftOf(1), topOf(1), width, height};
}

FitDialog::FitDialog(Trek& trek, QWidget* parent)
    : QDialog(parent), trek_(trek), keepsShape_(new QCheckBox(tr("&Keep the picture's shape"))) {
    setObjectName(QStringLiteral("fitDialog"));
    setWindowTitle(tr("Fit the picture to the grid"));
    auto* form = new QFormLayout(this);
    form->addRow(
        wrappedLabel(tr("Count the picture's hexes. While this is open, dragging the map moves the picture. "
                        "To use the picture's own terrain, switch off random terrain under Going.")));
    const std::array labels{tr("&Columns across it"), tr("&Rows down it"), tr("Column at its &left edge"),
                            tr("Row at its &top edge")};
    for (const Figure figure : {Columns, Rows, Left, Top}) {
        QDoubleSpinBox* box = boxes_[figure] = new QDoubleSpinBox;
        box->setObjectName(QStringLiteral("fit") + QString::number(figure));
        box->setRange(figure < Left ? 0.5 : -9999, figure < Left ? 999 : 9999);
        box->setSingleStep(0.05);
        box->setKeyboardTracking(false);
        form->addRow(labels[figure], box);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, figure] { take(figure); });
    }
    keepsShape_->setChecked(true);
    form->addRow(keepsShape_);
    auto* close = new QDialogButtonBox(QDialogButtonBox::Close);
    form->addRow(close);
    connect(close, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&trek_, &Trek::changed, this, &FitDialog::follow);
    follow();
}

void FitDialog::follow() {
    if (trek_.map().picture.isEmpty())
        return reject();
    const PictureFit& fit = trek_.map().fit;
    const std::array figures{(fit.width - widthOf(0)) / columnSpacing,
                             (fit.height - heightOf(0)) / rowSpacing, (fit.left - leftOf(0)) / columnSpacing,
                             (fit.top - topOf(0)) / rowSpacing};
    for (std::size_t i = 0; i < figures.size(); ++i) {
        const QSignalBlocker quiet(boxes_[i]);
        boxes_[i]->setValue(figures[i]);
    }
}

void FitDialog::take(Figure figure) {
    const PictureFit was = trek_.map().fit;
    const double value = boxes_[figure]->value();
    PictureFit fit = was;
    switch (figure) {
    case Columns: fit.width = widthOf(value); break;
    case Rows: fit.height = heightOf(value); break;
    case Left: fit.left = leftOf(value); break;
    case Top: fit.top = topOf(value); break;
    }
    if (keepsShape_->isChecked() && figure == Columns)
        fit.height *= fit.width / was.width;
    else if (keepsShape_->isChecked())
        fit.width *= fit.height / was.height;
    trek_.setFit(fit);
}

} // namespace outrider
