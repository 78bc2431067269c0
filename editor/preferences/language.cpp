#include "editor/preferences/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace tw {
namespace {

QString systemLanguage()
{
    for (const QString &name : QLocale::system().uiLanguages()) {
        if (const QString code = name.section(u'-', 0, 0); languages().contains(code))
            return code;
    }
    return "en";
}

void installTranslation(const QString &name, const QString &folder)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QStringList languages()
{
    QStringList codes;
    for (const QFileInfo &file : QDir(":/translations").entryInfoList())
        codes.append(file.baseName().section(u'_', 1));
    return codes;
}

void installLanguage(const QString &code)
{
    const QString chosen = languages().contains(code) ? code : systemLanguage();
    installTranslation("tilewright_" + chosen, ":/translations");
    if (chosen != "en")
        installTranslation("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace tw
