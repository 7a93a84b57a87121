"""Reading what people type, paste or save: positions for `notation`, links, codes and files."""
