#pragma once

#include "editor/files/exportdialog.h"
#include "editor/files/samples.h"
#include "editor/files/saveflow.h"
#include "editor/preferences/recentpaths.h"
#include "editor/workspace/workspace.h"
#include "model/base/advice.h"
#include "model/convert/convertible.h"

namespace tw {

/// Opening, importing and exporting as a user meets them. Those that return a bool say whether they
/// went through.
class FileFlow final : public QObject
{
    Q_OBJECT

public:
    FileFlow(QWidget *window, Workspace &workspace) : m_window(window), m_workspace(workspace) {}

    /// An empty path, as from a dialog that was cancelled, opens nothing.
    bool open(const QString &path);
    /// Makes a bank that has no files yet the document.
    bool openNew(Bank bank, const QString &title = {});

    bool openSample(const Sample &sample);
    /// For a file or a folder.
    QString askForFile() const;
    void chooseFile() { open(askForFile()); }
    void chooseFolder();
    void chooseFolderToDescribe();
    /// Opens the window's editor of the description, with `line` at that line of its text.
    void editDescription(std::optional<int> line = {});
    /// Makes a new bank of what is at `path`, which stays as it is.
    void importAsNewBank(const QString &path);
    void importPicture();
    void importFolder();
    /// The one way out for a copy: asks what to make, converts if need be, writes it, and reports.
    void exportLevels(ExportStart start);
    /// Opens levels, and asks whether they are to go into another format or another game.
    void chooseAndConvert();
    bool close();

    const SaveFlow &saving() const { return m_saving; }

Q_SIGNALS:
    /// `use`, if it is set, is to be called with the new window's own.
    void windowRequested(const std::function<void(tw::FileFlow &)> &use = {});
    /// The scheme was opened by way of this one of its files.
    void schemeFileOpened(const QString &path);
    void replayRequested(const QString &path);

private:
    /// Nothing if no grids are found at `path`. The description is written once the user accepts
    /// it.
    std::optional<bool> describe(const QString &path, bool isOffer);
    bool openWithoutAsking(const QString &path, bool mayDescribe);
    bool adoptBank(Opened opened);

    /// False without a bank, as after a dialog that was cancelled.
    bool adoptUnsaved(std::optional<Bank> bank);
    void replaceByUnsaved(std::optional<Bank> bank);
    void openInNewWindow(const BankConversion &conversion);

    QWidget *m_window;
    Workspace &m_workspace;
    const WindowAdvice m_advice;
    const SaveFlow m_saving{m_window, m_workspace};
};

} // namespace tw
