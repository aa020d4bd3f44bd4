// A form over a bestiary line, a terrain, a climate or a region. A blank box leaves its key out of the file.
#pragma once

#include "app/models/workspace.h"

#include <QScrollArea>

namespace outrider {

class FigureForm : public QScrollArea {
    Q_OBJECT

public:
    explicit FigureForm(Workspace& workspace, QWidget* parent = nullptr);

    void setItem(const LibraryItem& item);
    // Finishes a box that is still being typed in.
    void commit();

Q_SIGNALS:
    void refused(const outrider::Problem& problem);

private:
    struct Figure {
        std::string key;
        QString label;
        QString hint; // An example, or the value that is taken from `like`.
        bool isFlag = false;
        QStringList choices = {};
    };

    [[nodiscard]] std::vector<Figure> creatureFigures() const;
    [[nodiscard]] std::vector<Figure> recordFigures() const;
    void followAnalysis();
    void follow();
    void set(const std::string& key, const QString& value);

    Workspace& workspace_;
    LibraryItem item_;
    std::map<std::string, QWidget*> boxes_;
};

} // namespace outrider
