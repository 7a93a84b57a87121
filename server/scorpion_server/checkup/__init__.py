"""What `scorpion check` does: it uses a site from outside, through its public interface alone."""
