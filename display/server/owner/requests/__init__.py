"""What the owner's page may ask. Each request is a class; `controller/web/owner` sends them."""

from display.server.owner.requests import (
    earlier,
    editing,
    high_scores,
    importing,
    overview,
    picture,
    results,
)
from display.server.owner.requests.request import OwnerRequest

REQUESTS: tuple[type[OwnerRequest], ...] = (
    overview.GetOverview,
    editing.CreateList,
    editing.GetList,
    editing.ChooseList,
    editing.RenameList,
    editing.DeleteList,
    editing.DownloadList,
    editing.CheckPuzzle,
    editing.AddPuzzle,
    editing.ChangePuzzle,
    editing.MovePuzzle,
    editing.DeletePuzzle,
    editing.SetLanguage,
    earlier.GetEarlierLists,
    earlier.RestoreList,
    earlier.ForgetList,
    importing.Upload,
    importing.TakeDropped,
    importing.PreviewImport,
    importing.KeepImport,
    picture.GetPicture,
    picture.SetPicture,
    picture.RemovePicture,
    results.GetResults,
    results.GetResult,
    results.DownloadResults,
    results.DeleteResults,
    high_scores.GetHighScores,
    high_scores.StrikeHighScores,
)
