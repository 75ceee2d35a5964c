"""Game records as files: exporting one with its hash chain, and taking one in."""

from tournament.files.records.exporting import export_record, record_filename
from tournament.files.records.uploading import attach_record, preview_attachment, upload_record

__all__ = ["attach_record", "export_record", "preview_attachment", "record_filename", "upload_record"]
