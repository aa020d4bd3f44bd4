#include "app/appearance.h"

#include "app/widgets/fusion_style.h"
#include "core/support/language.h"
#include "core/support/text.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>
#include <QToolTip>

namespace outrider {

namespace {

struct Appearance {
    Q_DECLARE_TR_FUNCTIONS(outrider::Appearance)
};

constexpr const char* themeKey = "view/theme";
constexpr const char* languageKey = "view/language";

QPalette paletteFor(bool isDark) {
    const auto colour = [&](QRgb light, QRgb dark) { return QColor(isDark ? dark : light); };
    QPalette palette(colour(0xefefef, 0x3a3a3d), colour(0xefefef, 0x2c2c2f));
    palette.setColor(QPalette::Base, colour(0xffffff, 0x1d1d20));
    palette.setColor(QPalette::AlternateBase, colour(0xf7f7f7, 0x26262a));
    palette.setColor(QPalette::ToolTipBase, colour(0xffffdc, 0x3a3a3d));
    palette.setColor(QPalette::Highlight, colour(0x2a74ad, 0x2f6694));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colour(0x0b57d0, 0x8ab4f8));
    palette.setColor(QPalette::PlaceholderText, colour(0x6e6e6e, 0x9a9a9a));
    for (const auto role :
         {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colour(0x000000, 0xe2e0da));
        palette.setColor(QPalette::Disabled, role, colour(0x9c9c9c, 0x77777a));
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, palette.color(QPalette::Window));
    palette.setColor(QPalette::Disabled, QPalette::Light, colour(0xffffff, 0x2c2c2f));
    return palette;
}

void addChoices(QMenu& menu, const char* key, const QList<std::pair<QString, QString>>& choices,
                const std::function<void()>& chosen) {
    auto* group = new QActionGroup(&menu);
    for (const auto& [title, value] : choices) {
        QAction* action = group->addAction(menu.addAction(title, &menu, [=, value = value] {
            QSettings().setValue(key, value);
            chosen();
        }));
        action->setObjectName(QLatin1String(key) + u'/' + value);
        action->setCheckable(true);
        action->setChecked(QSettings().value(key).toString() == value);
    }
}

} // namespace

void applyChosenTheme() {
    static const QString systemStyle = QApplication::style()->name();
    static bool isOurs = false;
    const QString theme = QSettings().value(themeKey).toString();
    const bool wasOurs = std::exchange(isOurs, !theme.isEmpty());
    // Other styles take only some of a palette's colours.
    if (isOurs || systemStyle == u"fusion")
        QApplication::setStyle(new FusionStyle);
    else if (wasOurs)
        QApplication::setStyle(systemStyle);
    if (!isOurs && !wasOurs)
        return;
    QApplication::setPalette(isOurs ? paletteFor(theme == u"dark")
                                    : QPalette(QApplication::style()->standardPalette()));
    QToolTip::setPalette(QApplication::palette());
}

void applyChosenLanguage() {
    speak(QSettings().value(languageKey).toString());
}

void fillAppearanceMenu(QMenu& menu, const std::function<void(const QString&)>& tell) {
    addChoices(*menu.addMenu(Appearance::tr("&Theme")), themeKey,
               {{Appearance::tr("As the system"), {}},
                {Appearance::tr("&Light"), QStringLiteral("light")},
                {Appearance::tr("&Dark"), QStringLiteral("dark")}},
               applyChosenTheme);
    QList<std::pair<QString, QString>> choices{{Appearance::tr("As the system"), {}}};
    for (const QString& code : languages()) {
        const QString name = code == u"en" ? QStringLiteral("English") : QLocale(code).nativeLanguageName();
        choices.append({capitalised(name), code});
    }
    addChoices(*menu.addMenu(Appearance::tr("Lan&guage")), languageKey, choices, [tell] {
        tell(Appearance::tr("The language changes when Outrider next starts. The translations are "
                            "model-translated, and the built-in tables and the manual stay in English."));
    });
}

} // namespace outrider
